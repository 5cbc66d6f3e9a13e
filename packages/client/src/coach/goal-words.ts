import type { Goal } from "@rattlecup/engine/solver";
import {
  type BoxId,
  type CardInput,
  type LowerBox,
  type Scoring,
  scoringOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { listOf } from "../text/words.ts";
import { takesAnyDice } from "../variants/boxes.ts";
import { extraName } from "../variants/names.ts";
import { percent } from "./words.ts";

/** What a win or a personal best still takes, and the best chance of it: "You need 31 more. Only Yahtzee will do: 5%." */
export function describeGoal(
  card: CardInput<BoxId>,
  goal: Goal<BoxId>,
  chance: number,
  variant: Variant,
): string {
  const scoring = scoringOf(variant);
  const target = "target" in goal ? goal.target : totalToWin(goal.rivals, scoring);
  const needed = target === undefined ? 0 : target - scoring.totals(card).total;
  if (target === undefined || needed <= 0 || chance === 0) {
    return `Your best chance of ${"target" in goal ? "a new personal best" : "winning"} is ${percent(chance)}.`;
  }
  const need = `You need ${needed} more to ${"target" in goal ? "beat your best" : "win"}`;
  // Against others, a tie is worth something too.
  const musts = boxesNeeded(card, "target" in goal ? target : target - 1, scoring);
  if (musts.length === 0) return `${need}. Your best chance is ${percent(chance)}.`;
  const orExtra = scoring.extraBonus(card.boxes) > 0 ? ` or an extra ${extraName(variant)}` : "";
  return `${need}. Only ${listOf(musts.map(({ name }) => name))}${orExtra} will do: ${percent(chance)}.`;
}

/** The total that wins, once every rival has finished. */
function totalToWin(rivals: readonly CardInput<BoxId>[], scoring: Scoring): number | undefined {
  if (rivals.some(({ boxes }) => scoring.openBoxes(boxes).length > 0)) return undefined;
  return Math.max(...rivals.map((card) => scoring.totals(card).total)) + 1;
}

/** The combinations without which even the most in every other box falls short. */
function boxesNeeded(card: CardInput<BoxId>, target: number, scoring: Scoring): LowerBox[] {
  const open = scoring.openBoxes(card.boxes);
  const most = Object.fromEntries(open.map((id) => [id, scoring.possiblePoints(id).at(-1)]));
  return scoring.variant.lower.filter((box) => {
    const boxes = { ...card.boxes, ...most, [box.id]: 0 };
    return (
      !takesAnyDice(box) &&
      open.includes(box.id) &&
      scoring.totals({ ...card, boxes }).total < target
    );
  });
}
