import type { Decision } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { isFault, rightMove } from "../../coach/grades.ts";
import type { Hint, HintLine } from "../../coach/hints.ts";
import { otherMove } from "../../coach/review.ts";
import { describeAdvice } from "../../coach/words.ts";
import type { Answer } from "../../react/use-answer.ts";

/** A move, with a word on how good it is and the reason. */
export interface MoveWords extends Pick<HintLine, "move" | "verdict" | "reason"> {
  readonly isBest?: boolean;
}

/** A hint's lines with the best one marked, in its verdict too if that gives only a chance. */
export function markedLines({ lines, best, isForGoal }: Hint): (HintLine & MoveWords)[] {
  const verdict = isForGoal ? `best: ${best.verdict}` : best.verdict;
  return lines.map((line) => (line === best ? { ...line, verdict, isBest: true } : line));
}

/** The move that was played and, if there is one, the move that it is shown beside. */
export function movesOf(
  decision: Decision<BoxId>,
  variant: Variant,
  { value: reasons, problem = "…" }: Answer<{ played: string; best?: string }>,
): MoveWords[] {
  const { chosen } = decision;
  const best = otherMove(decision);
  const isBest = !isFault(decision);
  const played = {
    move: describeAdvice(chosen, variant),
    verdict: "played",
    reason: reasons?.played ?? problem,
    isBest,
  };
  if (!best) return [played];
  const verdict = isBest ? "best average" : "better";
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
  const right = isFault(decision) ? rightMove(decision) : decision.chosen;
  return "keep" in right ? right.positions : undefined;
}
