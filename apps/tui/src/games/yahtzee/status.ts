import { describeRollOn, type Hint } from "@rattlecup/client/coach";
import { explainJoker, turnsSince } from "@rattlecup/client/games/yahtzee";
import type { Answer } from "@rattlecup/client/react";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import stringWidth from "string-width";
import { clip, fit } from "../../platform/terminal/fit.ts";
import { shortNames, shortNamesWithLevels } from "../../ui/short-names.ts";

const RECAP_NAME_WIDTH = 8;

/** Everyone's total in playing order, on one line of that width. */
export function lineOfTotals(game: VariantGame, width: number): string {
  const standings = game.standings().toSorted((a, b) => a.player - b.player);
  const digits = Math.max(3, ...standings.map(({ total }) => String(total).length));
  const room = Math.max(2, Math.floor((width + 2) / standings.length) - digits - 3);
  const names = shortNamesWithLevels(game.state.players, room);
  return standings.map(({ total }, player) => `${names[player]} ${total}`).join("  ");
}

/** What a narrow pane has no other place for: the hint, a joker's rule or the others' turns. Three lines at most. */
export function compactNote(
  game: VariantGame,
  { hint, held, cursor }: { hint?: Answer<Hint>; held: readonly number[]; cursor?: BoxId },
  width: number,
): string | undefined {
  if (!hint && game.state.dice.length === 0) return recapOf(game, width);
  if (!hint) return explainJoker(game.state) || undefined;
  if (!hint.value) return hint.problem ?? "The coach is thinking…";
  const { best, isForGoal, outlook } = hint.value;
  const why = isForGoal ? outlook : best.reason;
  const isSetUp = best.hold !== undefined && best.hold.length > 0 && isHeld(best.hold, held);
  return clip(
    `${best.move}. ${isSetUp ? describeNextStep(hint.value, held, cursor) : why}`,
    3 * width - 16,
  );
}

/** How to make a hint's best move, from the dice that are held and the box that the cursor is on. */
export function describeNextStep(
  { best }: Hint,
  held: readonly number[],
  cursor: BoxId | undefined,
): string {
  if (best.box)
    return best.box === cursor
      ? "Now press Enter to score it."
      : "Press h again to go to that box.";
  if (isHeld(best.hold ?? [], held))
    return describeRollOn(held.length).replace(".", " with Space.");
  return best.hold?.length
    ? "Press h again to hold those dice."
    : "Press h again to let every die go.";
}

function isHeld(wanted: readonly number[], held: readonly number[]): boolean {
  return wanted.toSorted().join() === held.toSorted().join();
}

function recapOf(game: VariantGame, width: number): string | undefined {
  const names = shortNames(game.state.players, RECAP_NAME_WIDTH);
  const turns = turnsSince(game).map(({ player, words }) => `${names[player]} ${words}`);
  return clip(turns.join(", "), 2 * width - 12) || undefined;
}

/** A sentence, with the line of totals under it unless the sentence needs both lines. */
export function withTotals(sentence: string, totals: string | undefined, width: number): string {
  return totals && stringWidth(sentence) <= width ? `${fit(sentence, width)} ${totals}` : sentence;
}
