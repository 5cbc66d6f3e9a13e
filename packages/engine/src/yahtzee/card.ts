import { RattlecupError } from "../errors.ts";
import type { Fields } from "../fields.ts";
import { frozen } from "../frozen.ts";
import type { Category } from "./categories.ts";
import type { BoxId } from "./variant.ts";

/** The points in each filled box. An open box is absent; a box that holds 0 is filled. */
export type Boxes<Box extends BoxId = Category> = Readonly<Partial<Record<Box, number>>>;

/** One player's score card. */
export interface Card<Box extends BoxId = Category> {
  readonly boxes: Boxes<Box>;
  /** The points from extra Yahtzees: in Yahtzee, 100 for each. */
  readonly yahtzeeBonus: number;
}

/** A {@link Card} as a caller may give it: without `yahtzeeBonus`, it has no extra Yahtzees. */
export interface CardInput<Box extends BoxId = Category> {
  readonly boxes: Boxes<Box>;
  readonly yahtzeeBonus?: number;
}

/** The sums on a card. */
export interface CardTotals {
  /** The upper section, without its bonus. */
  readonly upper: number;
  /** The upper bonus as soon as it is earned, and 0 until then. */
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

/** A box that the dice may go in, and what they would earn there. */
export interface BoxOption<Box extends BoxId = Category> {
  readonly category: Box;
  readonly points: number;
  /** The bonus for an extra Yahtzee that earns it, otherwise 0. */
  readonly bonus: number;
}

/** How the rules treat five alike when the box for five alike is already filled. */
export interface ExtraYahtzee<Box extends BoxId = Category> {
  /** The bonus, or 0 if that box holds 0. */
  readonly bonus: number;
  /** The upper box of the dice's own face. */
  readonly ownBox: Box;
  /** Whether it earns the fixed points of a box that it doesn't fit, such as a straight. */
  readonly isJoker: boolean;
  /** Where it has to go: its own box, a lower box, an upper box for 0, or any open box. */
  readonly placement: "own-box" | "lower" | "upper" | "any";
}

/** The fields of a card, with what people write by mistake. */
export const CARD_FIELDS: Fields = {
  boxes: ["card", "scorecard", "scores"],
  yahtzeeBonus: ["bonus", "extraYahtzees"],
};

/** A card before the first turn. */
export const EMPTY_CARD: Card<BoxId> = frozen({ boxes: {}, yahtzeeBonus: 0 });

/** The card after an option is taken. */
export function fillBox(card: Card<BoxId>, option: BoxOption<BoxId>): Card<BoxId> {
  const { category, points, bonus } = option;
  return { boxes: { ...card.boxes, [category]: points }, yahtzeeBonus: card.yahtzeeBonus + bonus };
}

/** The error for something that was given as a card and is none. */
export function notACard(fault?: string): RattlecupError {
  const advice = "Expected a card, such as { boxes: { ones: 3 } }.";
  return new RattlecupError("invalid-position", fault ? `${advice} ${fault}` : advice);
}
