import type { Game } from "@rattlecup/engine";
import { standInRoundsIn } from "@rattlecup/protocol";
import { count } from "../text/words.ts";

/** What stands beside the points of a turn that a stand-in played. */
export const STAND_IN_MARK = "*";

/** What that mark means, for a card's key or a screen reader. */
export const BY_STAND_IN = "by a stand-in";

/** Each player's rounds that a stand-in played. A room gives the moves, and a saved game has them. */
export function standInRounds(
  game: Game,
  computerMoves: readonly number[] = game.header.meta.computerMoves ?? [],
): number[][] {
  return game.state.players.map((_, player) => standInRoundsIn(game, computerMoves, player));
}

/** "A stand-in played 3 turns (*)" */
export function describeMarkedTurns(turns: number): string {
  return `A stand-in played ${count(turns, "turn")} (${STAND_IN_MARK})`;
}
