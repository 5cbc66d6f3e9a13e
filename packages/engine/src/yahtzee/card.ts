import { frozen } from "../frozen.ts";
import { sum } from "../lists.ts";
import { CATEGORIES, type Category, LOWER_CATEGORIES, UPPER_CATEGORIES } from "./categories.ts";
import { DICE_COUNT } from "./score.ts";

/** The upper section's total that earns {@link UPPER_BONUS}. */
export const UPPER_BONUS_TARGET = 63;

/** The bonus for an upper section of {@link UPPER_BONUS_TARGET} or more. */
export const UPPER_BONUS = 35;

/** The bonus for five alike when the Yahtzee box already holds 50. */
export const YAHTZEE_BONUS = 100;

/** The points in each filled box. An open box is absent; a box that holds 0 is filled. */
export type Boxes = Readonly<Partial<Record<Category, number>>>;

/** One player's score card. */
export interface Card {
  readonly boxes: Boxes;
  /** The points from extra Yahtzees: 100 for each. */
  readonly yahtzeeBonus: number;
}

/** The sums on a card. */
export interface CardTotals {
  /** The upper section, without its bonus. */
  readonly upper: number;
  /** 35 as soon as it is earned, and 0 until then. */
  readonly upperBonus: number;
  /** How many more upper points the bonus needs. */
  readonly upperNeeded: number;
  /** Whether the bonus is earned, or the open boxes could still earn it. */
  readonly upperBonusInReach: boolean;
  /** The lower section, without the extra Yahtzees. */
  readonly lower: number;
  readonly yahtzeeBonus: number;
  readonly total: number;
}

/** A card before the first turn. */
export const EMPTY_CARD: Card = frozen({ boxes: {}, yahtzeeBonus: 0 });

/** The boxes still to be filled, in the order of the card. */
export function openBoxes(boxes: Boxes): Category[] {
  return CATEGORIES.filter((category) => boxes[category] === undefined);
}

/** Adds up a card. */
export function cardTotals({ boxes, yahtzeeBonus }: Card): CardTotals {
  const upper = sum(UPPER_CATEGORIES.map((category) => boxes[category] ?? 0));
  const lower = sum(LOWER_CATEGORIES.map((category) => boxes[category] ?? 0));
  const bestUpper = sum(
    UPPER_CATEGORIES.map((category, index) => boxes[category] ?? (index + 1) * DICE_COUNT),
  );
  const upperBonus = upper >= UPPER_BONUS_TARGET ? UPPER_BONUS : 0;
  return {
    upper,
    upperBonus,
    upperNeeded: Math.max(0, UPPER_BONUS_TARGET - upper),
    upperBonusInReach: bestUpper >= UPPER_BONUS_TARGET,
    lower,
    yahtzeeBonus,
    total: upper + upperBonus + lower + yahtzeeBonus,
  };
}
