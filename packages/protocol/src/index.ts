export { newComputer, ROOM_LEVELS, type RoomLevel } from "./computers.ts";
export { claimableSeats, laterDevices, openClaims, whyUnclaimable } from "./devices.ts";
export {
  circumstancesOf,
  computerTurnsIn,
  computerTurnsOf,
  isDecidedByResigning,
  playingOrder,
  stillMissing,
} from "./endings.ts";
export {
  codeSchema,
  eventSchema,
  HEARTBEAT_MS,
  hex256Schema,
  indexSchema,
  MAX_NONCE_LENGTH,
  NEW_EVENTS,
  nameSchema,
  PACES,
  type Pace,
  PROTOCOL_VERSION,
  type Presence,
  presenceSchema,
  type RoomEvent,
} from "./events.ts";
export { ROOM_KINDS, type RoomKind, roomRules } from "./games/kinds.ts";
export { checkRights } from "./games/night-rights.ts";
export type { MoveOf, RemoteSolver } from "./games/room-rules.ts";
export { type Glance, glanceSchema, MAX_GLANCES, type Place, placeSchema } from "./glance.ts";
export {
  CODE_ALPHABET,
  CODE_LENGTH,
  linkTo,
  PASS_LENGTH,
  PASS_MINUTES,
  passText,
  type RoomAddress,
  readCode,
  readInvitation,
  readPass,
  readServer,
  splitPass,
} from "./link.ts";
export { isOvertakenBy, isStale, playFrom } from "./moves.ts";
export {
  allowsRematch,
  areSeatsLoose,
  mayRemove,
  mayResign,
  mayStepAway,
  whyClosed,
} from "./permissions.ts";
export { randomHex } from "./random.ts";
export { afterEvent, openRoom } from "./reducer.ts";
export { renamableBy } from "./renaming.ts";
export {
  type DeviceNews,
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
