import { describeHint, type Hint } from "@rattlecup/client/coach";
import { explainJoker, turnsSince } from "@rattlecup/client/games/yahtzee";
import type { Answer } from "@rattlecup/client/react";
import type { YahtzeeGame, YahtzeeState } from "@rattlecup/engine/yahtzee";
import { clip } from "../ui/fit.ts";
import { shortNames } from "../ui/short-names.ts";

const RECAP_NAME_WIDTH = 8;

/** Everyone's total in playing order, on one line of that width. */
export function lineOfTotals(game: YahtzeeGame, width: number): string {
  const standings = game.standings().toSorted((a, b) => a.player - b.player);
  const room = Math.max(2, Math.floor((width + 2) / standings.length) - " 000  ".length);
  const names = shortNames(standings, room);
  return standings.map(({ total }, player) => `${names[player]} ${total}`).join("  ");
}

/** What a narrow pane has no other place for: the hint, a joker's rule or the others' turns. Two lines at most. */
export function compactNote(
  { state }: YahtzeeGame,
  hint: Answer<Hint> | undefined,
  width: number,
): string | undefined {
  if (!hint && state.dice.length === 0) return recapOf(state, width);
  if (!hint) return explainJoker(state) || undefined;
  if (!hint.value) return hint.problem ?? "The coach is thinking…";
  return clip(
    describeHint({ ...hint.value, runnersUp: hint.value.runnersUp.slice(0, 1) }),
    2 * width - 12,
  );
}

function recapOf(state: YahtzeeState, width: number): string | undefined {
  const names = shortNames(state.players, RECAP_NAME_WIDTH);
  const turns = turnsSince(state).map(({ player, words }) => `${names[player]} ${words}`);
  return clip(turns.join(", "), 2 * width - 12) || undefined;
}
