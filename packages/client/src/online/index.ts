export { createRoom, joinRoom, type NewRoom, roomUrl } from "./enter.ts";
export { Feed } from "./feed.ts";
export { ask, RoomError } from "./http.ts";
export { RoomClient } from "./room-client.ts";
export { RoomMatch } from "./room-match.ts";
export { isSpent, readTicket, type Ticket } from "./ticket.ts";
export type { Verdict } from "./verdict.ts";
export type { RoomView } from "./view.ts";
export {
  describeCommitment,
  describeVerdict,
  describeWait,
  describeWatchers,
  isConnected,
  seatNotes,
} from "./words.ts";
