import { frozen } from "../frozen.ts";
import { UPPER_BOXES } from "./points.ts";
import { YAHTZEE } from "./standard-card.ts";
import type { BoxId } from "./variant.ts";

/** The upper section's boxes, from ones to sixes. */
export const UPPER_CATEGORIES = frozen(["ones", "twos", "threes", "fours", "fives", "sixes"]);

/** The lower section's boxes in Yahtzee. */
export const LOWER_CATEGORIES = frozen([
  "threeOfAKind",
  "fourOfAKind",
  "fullHouse",
  "smallStraight",
  "largeStraight",
  "chance",
  "yahtzee",
]);

/** Yahtzee's thirteen boxes, in the order of the card. */
export const CATEGORIES = frozen([...UPPER_CATEGORIES, ...LOWER_CATEGORIES]);

/** One of Yahtzee's thirteen boxes. */
export type Category = (typeof CATEGORIES)[number];

/** The name of each of Yahtzee's boxes, as a card prints it. */
export const CATEGORY_NAMES = frozen(
  Object.fromEntries([...UPPER_BOXES, ...YAHTZEE.lower].map(({ id, name }) => [id, name])),
) as Readonly<Record<Category, string>>;

/** The face that an upper box counts, or nothing for a lower box. */
export function faceOf(category: BoxId): number | undefined {
  return UPPER_BOXES.find(({ id }) => id === category)?.face;
}
