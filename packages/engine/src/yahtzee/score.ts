import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import { sum } from "../lists.ts";
import { CATEGORIES, type Category, faceOf } from "./categories.ts";

/** How many dice Yahtzee is played with. */
export const DICE_COUNT = 5;

/** The boxes that are worth the same whatever the faces. */
export const FIXED_POINTS = {
  fullHouse: 25,
  smallStraight: 30,
  largeStraight: 40,
  yahtzee: 50,
} as const;

/**
 * What five dice are worth in a box, jokers and bonuses aside. Throws `invalid-dice` or
 * `invalid-category`.
 */
export function score(dice: readonly number[], category: Category): number {
  assertRoll(dice, DICE_COUNT);
  if (!CATEGORIES.includes(category)) {
    throw new RattlecupError("invalid-category", `There is no box called ${quote(category)}.`);
  }
  return fits(dice, category) ? worth(dice, category) : 0;
}

/** What dice are worth in a box, supposing that they fit its pattern or count as a joker. */
export function worth(dice: readonly number[], category: Category): number {
  const face = faceOf(category);
  if (face) return face * countOf(dice, face);
  const fixed: Partial<Record<Category, number>> = FIXED_POINTS;
  return fixed[category] ?? sum(dice);
}

/** Whether five dice are all alike. */
export function isYahtzee(dice: readonly number[]): boolean {
  return dice.length === DICE_COUNT && dice.every((face) => face === dice[0]);
}

function fits(dice: readonly number[], category: Category): boolean {
  const hasAlike = (count: number): boolean => dice.some((face) => countOf(dice, face) >= count);
  switch (category) {
    case "threeOfAKind":
      return hasAlike(3);
    case "fourOfAKind":
      return hasAlike(4);
    case "fullHouse":
      return new Set(dice).size === 2 && !hasAlike(4);
    case "smallStraight":
      return longestRun(dice) >= 4;
    case "largeStraight":
      return longestRun(dice) >= 5;
    case "yahtzee":
      return isYahtzee(dice);
    default:
      return true;
  }
}

function countOf(dice: readonly number[], face: number): number {
  return dice.filter((die) => die === face).length;
}

function longestRun(dice: readonly number[]): number {
  const runFrom = (face: number): number => (dice.includes(face) ? 1 + runFrom(face + 1) : 0);
  return Math.max(...dice.map(runFrom));
}
