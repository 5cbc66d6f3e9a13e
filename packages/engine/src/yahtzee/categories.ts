import { frozen } from "../frozen.ts";

/** The upper section's boxes, from ones to sixes. */
export const UPPER_CATEGORIES = frozen(["ones", "twos", "threes", "fours", "fives", "sixes"]);

/** The lower section's boxes. */
export const LOWER_CATEGORIES = frozen([
  "threeOfAKind",
  "fourOfAKind",
  "fullHouse",
  "smallStraight",
  "largeStraight",
  "chance",
  "yahtzee",
]);

/** The thirteen boxes, in the order of the card. */
export const CATEGORIES = frozen([...UPPER_CATEGORIES, ...LOWER_CATEGORIES]);

/** One of the thirteen boxes. */
export type Category = (typeof CATEGORIES)[number];

/** Each box's name as a card prints it. */
export const CATEGORY_NAMES: Readonly<Record<Category, string>> = frozen({
  ones: "Ones",
  twos: "Twos",
  threes: "Threes",
  fours: "Fours",
  fives: "Fives",
  sixes: "Sixes",
  threeOfAKind: "Three of a Kind",
  fourOfAKind: "Four of a Kind",
  fullHouse: "Full House",
  smallStraight: "Small Straight",
  largeStraight: "Large Straight",
  chance: "Chance",
  yahtzee: "Yahtzee",
});

/** The face that an upper box counts, or nothing for a lower box. */
export function faceOf(category: Category): number | undefined {
  const face = CATEGORIES.indexOf(category) + 1;
  return face <= UPPER_CATEGORIES.length ? face : undefined;
}
