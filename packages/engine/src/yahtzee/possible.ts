import { SIDES } from "../dice/faces.ts";
import { range } from "../lists.ts";
import type { Category } from "./categories.ts";
import { DICE_COUNT, score } from "./score.ts";

/** Every way that `count` dice can fall when order is ignored, each in rising order. */
export function distinctRolls(count: number = DICE_COUNT, lowest = 1): number[][] {
  if (count === 0) return [[]];
  return range(SIDES - lowest + 1).flatMap((step) =>
    distinctRolls(count - 1, lowest + step).map((rest) => [lowest + step, ...rest]),
  );
}

const known = new Map<Category, readonly number[]>();

/** The values that a box can hold, in rising order. A joker adds none. */
export function possiblePoints(category: Category): readonly number[] {
  const points =
    known.get(category) ??
    [...new Set(distinctRolls().map((dice) => score(dice, category)))].sort((a, b) => a - b);
  known.set(category, Object.freeze(points));
  return points;
}
