import { describeHint, type Hint } from "@rattlecup/client/coach";
import { explainJoker } from "@rattlecup/client/games/yahtzee";
import type { Answer } from "@rattlecup/client/react";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { clip } from "../ui/fit.ts";
import { shortNames } from "../ui/short-names.ts";

/** Everyone's total in playing order, on one line of that width. */
export function lineOfTotals(game: YahtzeeGame, width: number): string {
  const standings = game.standings().toSorted((a, b) => a.player - b.player);
  const room = Math.max(2, Math.floor((width + 2) / standings.length) - " 000  ".length);
  const names = shortNames(
    standings.map(({ name }) => name),
    room,
  );
  return standings.map(({ total }, player) => `${names[player]} ${total}`).join("  ");
}

/** What a narrow pane has no other place for: the hint, or the rule for a joker. Two lines at most. */
export function compactNote(
  { state }: YahtzeeGame,
  hint: Answer<Hint> | undefined,
  width: number,
): string | undefined {
  if (!hint) return explainJoker(state) || undefined;
  if (!hint.value) return hint.problem ?? "The coach is thinking…";
  return clip(
    describeHint({ ...hint.value, runnersUp: hint.value.runnersUp.slice(0, 1) }),
    2 * width - 12,
  );
}
