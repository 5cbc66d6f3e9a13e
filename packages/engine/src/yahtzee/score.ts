import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import type { Category } from "./categories.ts";
import { pointsIn, UPPER_BOXES } from "./points.ts";
import { YAHTZEE } from "./standard-card.ts";
import { DICE_COUNT } from "./variant.ts";

/**
 * What five dice are worth in one of Yahtzee's boxes, jokers and bonuses aside. Throws
 * `invalid-dice` or `invalid-category`.
 */
export function score(dice: readonly number[], category: Category): number {
  assertRoll(dice, DICE_COUNT);
  // `scoringOf` would do too, but a program that needs only this should not have to load that.
  const box = [...UPPER_BOXES, ...YAHTZEE.lower].find(({ id }) => id === category);
  if (box) return pointsIn(box, dice);
  throw new RattlecupError("invalid-category", `There is no box called ${quote(category)}.`);
}
