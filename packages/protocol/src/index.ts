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
  type RoomEvent,
} from "./events.ts";
export { ROOM_KINDS, type RoomKind, roomRules } from "./games/kinds.ts";
export { checkRights } from "./games/night-rights.ts";
export type { MoveOf, RemoteSolver } from "./games/room-rules.ts";
export {
  CODE_ALPHABET,
  CODE_LENGTH,
  linkTo,
  type RoomAddress,
  readCode,
  readInvitation,
  readServer,
} from "./link.ts";
export { isOvertakenBy, isStale, playFrom } from "./moves.ts";
export { allowsRematch, areSeatsLoose, mayRemove, mayStepAway, whyClosed } from "./permissions.ts";
export { randomHex } from "./random.ts";
export { afterEvent, openRoom } from "./reducer.ts";
export { renamableBy } from "./renaming.ts";
export {
  hostOf,
  isAttended,
  playerOf,
  type Room,
  roleOf,
  type Seat,
  seatIn,
  seatToMove,
  senderOf,
  statusOf,
} from "./room.ts";
export { freeNames, nameOnRoster, rosterOf } from "./roster.ts";
