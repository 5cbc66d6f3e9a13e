import { SIDES } from "../dice/faces.ts";
import { range } from "../lists.ts";
import type { Boxes } from "../yahtzee/card.ts";
import { type CardBox, distinctRolls, isYahtzee, pointsIn } from "../yahtzee/points.ts";
import type { Scoring } from "../yahtzee/scoring.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";

/** A value that a box can be given, and whether the dice behind it earned an extra Yahtzee's bonus. */
export interface PointChoice {
  readonly points: number;
  /**
   * `ask` means that the points could come from either kind of roll, so the move has to say which
   * it was.
   */
  readonly extraYahtzee: "no" | "yes" | "ask";
}

const mixedPoints = new WeakMap<CardBox, ReadonlySet<number>>();

/** What dice that are not all alike can score in a box. No joker rule touches them. */
export function pointsFromMixedDice(box: CardBox): ReadonlySet<number> {
  const points =
    mixedPoints.get(box) ??
    new Set(
      distinctRolls()
        .filter((dice) => !isYahtzee(dice))
        .map((dice) => pointsIn(box, dice)),
    );
  mixedPoints.set(box, points);
  return points;
}

/** The values that some roll could put in an open box of this card, in rising order. */
export function choicesFor(scoring: Scoring, boxes: Boxes<BoxId>, category: BoxId): PointChoice[] {
  const mixed = pointsFromMixedDice(scoring.box(category));
  const alike = range(SIDES)
    .flatMap((index) => scoring.options(boxes, Array(DICE_COUNT).fill(index + 1)))
    .filter((option) => option.category === category)
    .map(({ points }) => points);
  const isBonusAtStake = scoring.extraBonus(boxes) > 0;
  return [...new Set([...mixed, ...alike])]
    .sort((a, b) => a - b)
    .map((points) => {
      if (!isBonusAtStake || !alike.includes(points)) return { points, extraYahtzee: "no" };
      return { points, extraYahtzee: mixed.has(points) ? "ask" : "yes" };
    });
}
