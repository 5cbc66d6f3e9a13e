export { newComputer } from "./computers.ts";
export {
  allowsStandIn,
  claimableSeats,
  claimsFor,
  devicesOf,
  hasStandIn,
  isStandInSince,
  mayAdmit,
  reclaimableBy,
  whyUnclaimable,
} from "./devices.ts";
export {
  computerTurnsIn,
  computerTurnsOf,
  isDecidedByResigning,
  playingOrder,
  roomMetaOf,
  standInRoundsIn,
  stillMissing,
  withRoomMeta,
} from "./endings.ts";
export {
  codeSchema,
  eventSchema,
  HEARTBEAT_MS,
  MAX_NONCE_LENGTH,
  nameSchema,
  PACES,
  type Pace,
  type Presence,
  presenceSchema,
  type RoomEvent,
} from "./events.ts";
export { ROOM_KINDS, type RoomKind, roomRules } from "./games/kinds.ts";
export { checkRights } from "./games/night-rights.ts";
export type { PlayedGame, PlayedKinds } from "./games/played.ts";
export type { MoveOf, RemoteSolver } from "./games/room-rules.ts";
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
  keptNames,
  mayRemove,
  mayResign,
  mayStepAway,
  whyClosed,
  whyLocked,
  whyNoBots,
} from "./permissions.ts";
export { randomHex } from "./random.ts";
export { afterEvent, openRoom } from "./reducer.ts";
export { isRenaming, renamableBy } from "./renaming.ts";
export {
  canLead,
  type DeviceNews,
  gameIdIn,
  hostOf,
  isAttended,
  isComputer,
  playerOf,
  type Room,
  roleOf,
  type Seat,
  seatIn,
  seatToMove,
  senderOf,
  statusOf,
} from "./room.ts";
export { freeNames, isNameFree, nameOnRoster, rosterOf } from "./roster.ts";
export { hex256Schema, indexSchema } from "./schemas.ts";
export {
  COPY_DAYS,
  type Cursor,
  INVITATION_MINUTES,
  MAX_BOX_LENGTH,
  MAX_ITEMS,
  NO_COPY,
  type SealedItem,
} from "./sealed-copy.ts";
export {
  MAX_SUMMARIES,
  type Place,
  placeSchema,
  type RoomSummary,
  roomSummarySchema,
} from "./summary.ts";
