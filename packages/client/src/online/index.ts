export { createRoom, findPlace, joinRoom, type NewRoom, takeSeatByPass } from "./enter.ts";
export { ask, describeOutage, RoomError, roomUrl } from "./http.ts";
export type { ListedGame } from "./listed-game.ts";
export { hasCopy, IN_HISTORY, seatPlaying, withoutLiveCopies } from "./live-copies.ts";
export { MyGames, type MyGamesView } from "./my-games.ts";
export { readRoom } from "./read-room.ts";
export { RoomClient } from "./room-client.ts";
export { RoomMatch, type RoomMatchOptions } from "./room-match.ts";
export { describeWhoAdmits, type SeatAction, seatNewsOf } from "./seat-news.ts";
export { isSpent, keepsSeatInRematch, readTicket, type Ticket, withSeatFound } from "./ticket.ts";
export { keepUnsentMoves } from "./unsent-moves.ts";
export type { Verdict } from "./verdict.ts";
export type { RoomView } from "./view.ts";
export {
  describeCommitment,
  describeVerdict,
  describeWait,
  describeWatchers,
  isConnected,
  LOCK_WORDS,
  PACE_WORDS,
  RESIGNING,
  seatNotes,
} from "./words.ts";
