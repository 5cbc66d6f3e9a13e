import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { itemAt } from "../lists.ts";
import { type Boxes, type Card, openBoxes, YAHTZEE_BONUS } from "./card.ts";
import { type Category, faceOf, UPPER_CATEGORIES } from "./categories.ts";
import { DICE_COUNT, FIXED_POINTS, isYahtzee, score, worth } from "./score.ts";

/** The ways to treat an extra Yahtzee. The first is the official rule, and the default. */
export const JOKER_RULES = frozen(["forced", "free", "none"]);

/** One of {@link JOKER_RULES}. */
export type JokerRule = (typeof JOKER_RULES)[number];

/** A box that the dice may go in, and what they would earn there. */
export interface BoxOption {
  readonly category: Category;
  readonly points: number;
  /** 100 for an extra Yahtzee that earns it, otherwise 0. */
  readonly bonus: number;
}

/** How the rules treat five alike when the Yahtzee box is already filled. */
export interface ExtraYahtzee {
  /** 100, or 0 if the Yahtzee box holds 0. */
  readonly bonus: number;
  /** The upper box of the dice's own face. */
  readonly ownBox: Category;
  /** Whether it counts as a full house or a straight. */
  readonly isJoker: boolean;
  /** Where it has to go: its own box, a lower box, an upper box for 0, or any open box. */
  readonly placement: "own-box" | "lower" | "upper" | "any";
}

/** What five alike earn on top of their box: 100 if the Yahtzee box holds 50, where rules allow. */
export function bonusForFiveAlike(boxes: Boxes, rules: JokerRule): number {
  return rules !== "none" && boxes.yahtzee === FIXED_POINTS.yahtzee ? YAHTZEE_BONUS : 0;
}

/** What is special about these dice, if they are an extra Yahtzee and the rules know of those. */
export function extraYahtzee(
  boxes: Boxes,
  dice: readonly number[],
  rules: JokerRule = "forced",
): ExtraYahtzee | undefined {
  assertRoll(dice, DICE_COUNT);
  if (!JOKER_RULES.includes(rules)) {
    throw new RattlecupError("invalid-setup", `There are no rules called ${quote(rules)}.`);
  }
  if (rules === "none" || boxes.yahtzee === undefined || !isYahtzee(dice)) return undefined;

  const bonus = bonusForFiveAlike(boxes, rules);
  const ownBox = itemAt(UPPER_CATEGORIES, itemAt(dice, 0) - 1);
  const isJoker = boxes[ownBox] !== undefined;
  if (rules === "free") return { bonus, ownBox, isJoker, placement: "any" };
  if (!isJoker) return { bonus, ownBox, isJoker, placement: "own-box" };
  return { bonus, ownBox, isJoker, placement: openBoxes(boxes).some(isLower) ? "lower" : "upper" };
}

/** Every box that the dice may go in, in the order of the card, with jokers and the 100. */
export function boxOptions(
  boxes: Boxes,
  dice: readonly number[],
  rules: JokerRule = "forced",
): BoxOption[] {
  const extra = extraYahtzee(boxes, dice, rules);
  return openBoxes(boxes)
    .filter((category) => !extra || mayGoIn(category, extra))
    .map((category) => ({
      category,
      points: extra?.isJoker ? worth(dice, category) : score(dice, category),
      bonus: extra?.bonus ?? 0,
    }));
}

/** The card after an option is taken. */
export function fillBox(card: Card, { category, points, bonus }: BoxOption): Card {
  return { boxes: { ...card.boxes, [category]: points }, yahtzeeBonus: card.yahtzeeBonus + bonus };
}

function mayGoIn(category: Category, { placement, ownBox }: ExtraYahtzee): boolean {
  if (placement === "own-box") return category === ownBox;
  return placement !== "lower" || isLower(category);
}

function isLower(category: Category): boolean {
  return faceOf(category) === undefined;
}
