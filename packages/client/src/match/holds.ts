import type { Game, Note } from "@rattlecup/engine";
import { descriptorOf } from "../games/kinds.ts";
import type { Holds } from "../storage/store.ts";
import type { MatchView } from "./match.ts";

/** What is held after an entry. If the turn is as it was `before`, the holds stay. */
export function heldAfter<G extends Game>(
  game: G,
  before?: Pick<MatchView<G>, "game" | "held">,
): readonly number[] {
  const { holding } = descriptorOf(game);
  if (before && holding?.isSameTurn(before.game, game)) return before.held;
  return holding?.afterMove(game) ?? [];
}

/** What is held in a game that has been read from a store, with the holds that were stored for it. */
export function heldOnOpening(game: Game, holds: Holds | undefined): readonly number[] {
  const isCurrent = holds && isUnplayedSince(game, holds.at) && canHold(game, holds.held);
  return isCurrent ? holds.held : heldAfter(game);
}

/** Giving up, carrying on and changing a name all leave the turn as it was. */
function isUnplayedSince(game: Game, at: number): boolean {
  const keepsTurn = (move: Note): boolean =>
    move.type === "undo"
      ? game.entries(move.entry)[0]?.move.type === "give-up"
      : move.type === "give-up" || move.type === "rename";
  return at <= game.length && game.entries(at).every(({ move }) => keepsTurn(move as Note));
}

/** Whether these holds are possible now. Stored ones may be damaged. */
export function canHold(game: Game, held: readonly number[]): boolean {
  return descriptorOf(game).holding?.canHold(game, held) ?? false;
}

/** The holds with one die taken up or let go. */
export function toggled(held: readonly number[], position: number): readonly number[] {
  if (held.includes(position)) return held.filter((other) => other !== position);
  return [...held, position].sort((a, b) => a - b);
}
