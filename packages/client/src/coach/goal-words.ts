import type { Goal } from "@rattlecup/engine/solver";
import {
  type CardInput,
  type Category,
  cardTotals,
  type JokerRule,
  LOWER_CATEGORIES,
  openBoxes,
  possiblePoints,
} from "@rattlecup/engine/yahtzee";
import { listOf } from "../text/words.ts";
import { categoryPhrase } from "./reasons.ts";
import { percent } from "./words.ts";

/** What a win or a personal best still takes, and the best chance of it: "You need 31 more. Only a Yahtzee will do: 5%." */
export function describeGoal(
  card: CardInput,
  goal: Goal,
  chance: number,
  rules: JokerRule,
): string {
  const target = "target" in goal ? goal.target : totalToWin(goal.rivals);
  const needed = target === undefined ? 0 : target - cardTotals(card).total;
  if (target === undefined || needed <= 0 || chance === 0) {
    return `Your best chance of ${"target" in goal ? "a new personal best" : "winning"} is ${percent(chance)}.`;
  }
  const need = `You need ${needed} more to ${"target" in goal ? "beat your best" : "win"}`;
  // Against others, a tie is worth something too.
  const musts = boxesNeeded(card, "target" in goal ? target : target - 1);
  if (musts.length === 0) return `${need}. Your best chance is ${percent(chance)}.`;
  const canEarnExtra = rules !== "none" && Boolean(card.boxes.yahtzee);
  const ways = `${listOf(musts.map(categoryPhrase))}${canEarnExtra ? " or an extra Yahtzee" : ""}`;
  return `${need}. Only ${ways} will do: ${percent(chance)}.`;
}

/** The total that wins, once every rival has finished. */
function totalToWin(rivals: readonly CardInput[]): number | undefined {
  if (rivals.some(({ boxes }) => openBoxes(boxes).length > 0)) return undefined;
  return Math.max(...rivals.map((card) => cardTotals(card).total)) + 1;
}

/** The combinations without which even the most in every other box falls short. */
function boxesNeeded(card: CardInput, target: number): Category[] {
  const open = openBoxes(card.boxes);
  const most = Object.fromEntries(open.map((box) => [box, possiblePoints(box).at(-1)]));
  return LOWER_CATEGORIES.filter((box) => {
    const boxes = { ...card.boxes, ...most, [box]: 0 };
    return box !== "chance" && open.includes(box) && cardTotals({ ...card, boxes }).total < target;
  });
}
