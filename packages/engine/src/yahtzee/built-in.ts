import { frozen } from "../frozen.ts";
import { YAHTZEE } from "./standard-card.ts";
import type { Variant } from "./variant.ts";

const YATZY: Variant = {
  name: "Yatzy",
  rolls: 3,
  inOrder: false,
  bonus: { at: 63, points: 50 },
  lower: [
    { id: "onePair", name: "One Pair", alike: [2], points: "matched" },
    { id: "twoPairs", name: "Two Pairs", alike: [2, 2], points: "matched" },
    { id: "threeOfAKind", name: "Three of a Kind", alike: [3], points: "matched" },
    { id: "fourOfAKind", name: "Four of a Kind", alike: [4], points: "matched" },
    { id: "smallStraight", name: "Small Straight", faces: [1, 2, 3, 4, 5], points: 15 },
    { id: "largeStraight", name: "Large Straight", faces: [2, 3, 4, 5, 6], points: 20 },
    { id: "fullHouse", name: "Full House", alike: [3, 2], points: "sum" },
    { id: "chance", name: "Chance", points: "sum" },
    { id: "yatzy", name: "Yatzy", alike: [5], points: 50 },
  ],
};

const YACHT: Variant = {
  name: "Yacht",
  rolls: 3,
  inOrder: false,
  lower: [
    { id: "fullHouse", name: "Full House", alike: [3, 2], points: "sum" },
    { id: "fourOfAKind", name: "Four of a Kind", alike: [4], points: "matched" },
    { id: "littleStraight", name: "Little Straight", faces: [1, 2, 3, 4, 5], points: 30 },
    { id: "bigStraight", name: "Big Straight", faces: [2, 3, 4, 5, 6], points: 30 },
    { id: "choice", name: "Choice", points: "sum" },
    { id: "yacht", name: "Yacht", alike: [5], points: 50 },
  ],
};

const YACHT_DICE: Variant = {
  name: "Yacht Dice",
  rolls: 3,
  inOrder: false,
  bonus: { at: 63, points: 35 },
  lower: [
    { id: "choice", name: "Choice", points: "sum" },
    { id: "fourOfAKind", name: "Four of a Kind", alike: [4], points: "sum" },
    { id: "fullHouse", name: "Full House", alike: [3, 2], points: "sum" },
    { id: "smallStraight", name: "Small Straight", run: 4, points: 15 },
    { id: "largeStraight", name: "Large Straight", run: 5, points: 30 },
    { id: "yacht", name: "Yacht", alike: [5], points: 50 },
  ],
};

/** The name by which a built-in variant is asked for. */
export type VariantName = "yahtzee" | "yatzy" | "yatzy-in-order" | "yacht" | "yacht-dice";

/** The built-in variants. */
export const VARIANTS: Readonly<Record<VariantName, Variant>> = frozen({
  yahtzee: YAHTZEE,
  yatzy: YATZY,
  "yatzy-in-order": {
    ...YATZY,
    name: "Yatzy in order",
    inOrder: true,
    bonus: { at: 42, points: 50 },
  },
  yacht: YACHT,
  "yacht-dice": YACHT_DICE,
});
