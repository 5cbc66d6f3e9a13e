import type { Refusal } from "@rattlecup/engine";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import type { HintLine } from "../../coach/hints.ts";
import type { Match, MatchView } from "../../match/match.ts";

const ROLL_FIRST: Refusal = {
  code: "roll-first",
  message: "Roll first: there is nothing to choose yet.",
};

/** Whether asking for a hint would get one now. */
export function canHint({ game, offersHints, canAct }: MatchView<VariantGame>): boolean {
  return offersHints && canAct && game.state.dice.length > 0;
}

/** Why there can be no hint now, if there can't. */
export function whyNoHint(match: Match<VariantGame>): Refusal | undefined {
  return (
    match.whyNoHint() ?? (match.getView().game.state.dice.length === 0 ? ROLL_FIRST : undefined)
  );
}

/** Sets a hint's move up without making it: holds its dice, or returns the box to select. */
export function followHint(match: Match<VariantGame>, { hold, box }: HintLine): BoxId | undefined {
  if (hold) match.setHeld(hold.toSorted());
  return box;
}
