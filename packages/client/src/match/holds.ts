import type { Game } from "@rattlecup/engine";
import { descriptorOf } from "../games/kinds.ts";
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

/** Whether these holds are possible now. Stored ones may be damaged. */
export function canHold(game: Game, held: readonly number[]): boolean {
  return descriptorOf(game).holding?.canHold(game, held) ?? false;
}

/** The holds with one die taken up or let go. */
export function toggled(held: readonly number[], position: number): readonly number[] {
  if (held.includes(position)) return held.filter((other) => other !== position);
  return [...held, position].sort((a, b) => a - b);
}
