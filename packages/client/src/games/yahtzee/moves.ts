import type { Decision } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import type { HintLine } from "../../coach/hints.ts";
import { gradeOf, isFault } from "../../coach/review.ts";
import { describeAdvice } from "../../coach/words.ts";
import type { Answer } from "../../react/use-answer.ts";

/** A move, with a word on how good it is and the reason. */
export interface MoveWords extends Pick<HintLine, "move" | "verdict" | "reason"> {
  readonly isBest?: boolean;
}

/** The move that was played and, if it was another, the one with the best average. */
export function movesOf(
  decision: Decision<BoxId>,
  variant: Variant,
  { value: reasons, problem = "…" }: Answer<{ played: string; best?: string }>,
): MoveWords[] {
  const { chosen, best, forGoal } = decision;
  const isBest = !isFault(decision);
  const played = {
    move: describeAdvice(chosen, variant),
    verdict: "played",
    reason: reasons?.played ?? problem,
    isBest,
  };
  if (gradeOf(decision) === "Best") return [played];
  const verdict = forGoal ? "best average" : "better";
  return [
    played,
    {
      move: describeAdvice(best, variant),
      verdict,
      reason: reasons?.best ?? problem,
      isBest: !isBest,
    },
  ];
}

/** The positions of the dice that were right to keep, or nothing if it was right to fill a box. */
export function rightKeep(decision: Decision<BoxId>): readonly number[] | undefined {
  const right = isFault(decision) ? decision.best : decision.chosen;
  return "keep" in right ? right.positions : undefined;
}
