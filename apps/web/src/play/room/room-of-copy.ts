import { seatPlaying } from "@rattlecup/client/online";
import type { GameReader } from "@rattlecup/client/storage";
import { allTickets } from "../../platform/storage/tickets.ts";
import { roomHref } from "./room-href.ts";

/** The address of the room in which a stored game is going on, if there is one. */
export async function roomOfCopy(games: GameReader, id: string): Promise<string | undefined> {
  const copy = (await games.list()).summaries.find((summary) => summary.id === id);
  const ticket = copy && seatPlaying(copy, allTickets());
  return ticket && roomHref(ticket.code);
}
