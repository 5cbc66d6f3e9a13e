import type { Game } from "@rattlecup/engine";
import { gameIdIn, isRenaming } from "@rattlecup/protocol";
import { openGame } from "../storage/open.ts";
import type { GameStore } from "../storage/store.ts";
import { summarize } from "../storage/summary.ts";
import { isForOthers } from "./teams.ts";
import type { Ticket } from "./ticket.ts";

/**
 * Adds the moves that a gone room never got to this device's copy, so that a night carries on from
 * what its host last saw. The game then stops being a copy, so they are added only once.
 */
export async function keepUnsentMoves(store: GameStore, ticket: Ticket): Promise<void> {
  if (!ticket.outbox) return;
  const id = gameIdIn(ticket);
  const copy = await store.summaryOf(id);
  const opened = copy?.isRoomCopy && (await openGame(store, id));
  if (!opened) return;
  const { length } = opened.game;
  let game: Game = opened.game;
  for (const queued of ticket.outbox) {
    const { move } = queued;
    if (move.type === "bell" || isForOthers(queued, { kind: ticket.game }, game)) continue;
    const outcome = isRenaming(move) ? game.append({ move }) : game.play(move);
    if (outcome.ok) game = outcome.game;
  }
  if (game.length === length) return;
  await store.append(length, game.entries(length), { ...summarize(game), seat: copy.seat });
}
