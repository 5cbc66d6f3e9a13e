import { SIDES } from "../dice/faces.ts";
import { range } from "../lists.ts";
import type { Boxes } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { bonusForFiveAlike, boxOptions, type JokerRule } from "../yahtzee/options.ts";
import { distinctRolls } from "../yahtzee/possible.ts";
import { DICE_COUNT, isYahtzee, score } from "../yahtzee/score.ts";

/** A value that a box can be given, and whether the dice behind it earned an extra Yahtzee's 100. */
export interface PointChoice {
  readonly points: number;
  /**
   * `ask` means that the points could come from either kind of roll, so the move has to say which
   * it was.
   */
  readonly extraYahtzee: "no" | "yes" | "ask";
}

const mixedPoints = new Map<Category, ReadonlySet<number>>();

/** What dice that are not all alike can score in a box. No joker rule touches them. */
export function pointsFromMixedDice(category: Category): ReadonlySet<number> {
  const points =
    mixedPoints.get(category) ??
    new Set(
      distinctRolls()
        .filter((dice) => !isYahtzee(dice))
        .map((dice) => score(dice, category)),
    );
  mixedPoints.set(category, points);
  return points;
}

/** The values that some roll could put in an open box of this card, in rising order. */
export function choicesFor(boxes: Boxes, category: Category, rules: JokerRule): PointChoice[] {
  const mixed = pointsFromMixedDice(category);
  const alike = range(SIDES)
    .flatMap((index) => boxOptions(boxes, Array(DICE_COUNT).fill(index + 1), rules))
    .filter((option) => option.category === category)
    .map(({ points }) => points);
  const isBonusAtStake = bonusForFiveAlike(boxes, rules) > 0;
  return [...new Set([...mixed, ...alike])]
    .sort((a, b) => a - b)
    .map((points) => {
      if (!isBonusAtStake || !alike.includes(points)) return { points, extraYahtzee: "no" };
      return { points, extraYahtzee: mixed.has(points) ? "ask" : "yes" };
    });
}
