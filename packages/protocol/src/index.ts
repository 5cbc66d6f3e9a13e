export { newComputer } from "./computers.ts";
export {
  codeSchema,
  eventSchema,
  HEARTBEAT_MS,
  hex256Schema,
  indexSchema,
  MAX_NONCE_LENGTH,
  nameSchema,
  type Presence,
  presenceSchema,
  ROOM_KINDS,
  type RoomEvent,
  type RoomKind,
} from "./events.ts";
export { freeNames, mayMove, rosterOf } from "./games/night.ts";
export type { MoveOf } from "./games/room-rules.ts";
export {
  CODE_ALPHABET,
  CODE_LENGTH,
  linkTo,
  type RoomAddress,
  readCode,
  readInvitation,
  readServer,
} from "./link.ts";
export { isMalformed, isStale, playFrom } from "./moves.ts";
export { whyClosed } from "./permissions.ts";
export { randomHex } from "./random.ts";
export {
  afterEvent,
  isAttended,
  isSameName,
  openRoom,
  playerOf,
  type Room,
  type Seat,
  seatIn,
  seatToMove,
  statusOf,
} from "./room.ts";
