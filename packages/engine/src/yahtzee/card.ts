import { RattlecupError } from "../errors.ts";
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

/** A {@link Card} as a caller may give it: without `yahtzeeBonus`, it has no extra Yahtzees. */
export interface CardInput {
  readonly boxes: Boxes;
  readonly yahtzeeBonus?: number;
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

/** Adds up a card. Throws `invalid-position` if it has no `boxes`, or points that aren't numbers. */
export function cardTotals(card: CardInput): CardTotals {
  if (!card?.boxes) throw notACard();
  const { boxes, yahtzeeBonus = 0 } = card;
  const upper = sum(UPPER_CATEGORIES.map((category) => boxes[category] ?? 0));
  const lower = sum(LOWER_CATEGORIES.map((category) => boxes[category] ?? 0));
  const bestUpper = sum(
    UPPER_CATEGORIES.map((category, index) => boxes[category] ?? (index + 1) * DICE_COUNT),
  );
  const upperBonus = upper >= UPPER_BONUS_TARGET ? UPPER_BONUS : 0;
  const total = upper + upperBonus + lower + yahtzeeBonus;
  if (!Number.isFinite(total)) throw notACard();
  return {
    upper,
    upperBonus,
    upperNeeded: Math.max(0, UPPER_BONUS_TARGET - upper),
    upperBonusInReach: bestUpper >= UPPER_BONUS_TARGET,
    lower,
    yahtzeeBonus,
    total,
  };
}

/** The error for something that was given as a card and is none. */
export function notACard(): RattlecupError {
  return new RattlecupError("invalid-position", "Expected a card, such as { boxes: { ones: 3 } }.");
}
