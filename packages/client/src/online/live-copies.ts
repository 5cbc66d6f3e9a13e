import { gameIdIn } from "@rattlecup/protocol";
import type { GameStore } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";
import type { Ticket } from "./ticket.ts";

/** The seat to go to in place of a stored game, if that is a copy of one going on in a room. */
export function seatPlaying(game: GameSummary, tickets: readonly Ticket[]): Ticket | undefined {
  if (!game.isRoomCopy || game.isOver) return undefined;
  return tickets.find((ticket) => ticket.goneAt === undefined && gameIdIn(ticket) === game.id);
}

/** The games for a history to list. One that is going on in a room is listed with its seat instead. */
export function withoutLiveCopies(
  games: readonly GameSummary[],
  tickets: readonly Ticket[],
): GameSummary[] {
  return games.filter((game) => !seatPlaying(game, tickets));
}

/** What to say of a seat that can't be opened, if this device {@link hasCopy has a copy}. */
export const IN_HISTORY = "The game is in your history, as far as this device saw it.";

/** Whether this device has stored any of a seat's game. */
export async function hasCopy(store: GameStore, ticket: Ticket): Promise<boolean> {
  return (await store.read(gameIdIn(ticket)).catch(() => undefined)) !== undefined;
}
