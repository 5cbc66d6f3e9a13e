import type { Refusal } from "@rattlecup/engine";
import type { Category, YahtzeeGame } from "@rattlecup/engine/yahtzee";
import type { HintLine } from "../../coach/hints.ts";
import { ROLL_FIRST } from "../../coach/hints.ts";
import type { Match, MatchView } from "../../match/match.ts";

/** Whether asking for a hint would get one now. */
export function canHint({ game, offersHints, canAct }: MatchView<YahtzeeGame>): boolean {
  return offersHints && canAct && game.state.dice.length > 0;
}

/** Marks the game as played with hints, or says why there can be no hint now. */
export function takeHint(match: Match<YahtzeeGame>): Refusal | undefined {
  const { game, offersHints, canAct } = match.getView();
  const isTooSoon = offersHints && canAct && game.state.dice.length === 0;
  return isTooSoon ? { code: "roll-first", message: ROLL_FIRST } : match.noteHint();
}

/** Sets a hint's move up without making it: holds its dice, or returns the box to select. */
export function followHint(
  match: Match<YahtzeeGame>,
  { hold, box }: HintLine,
): Category | undefined {
  if (hold) match.setHeld(hold.toSorted());
  return box;
}
