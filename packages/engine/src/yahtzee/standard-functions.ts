// Yahtzee's own functions. Each is its variant's `Scoring`, with the thirteen boxes as the type.
import { quote, RattlecupError } from "../errors.ts";
import { assertFields, findUnknownField } from "../fields.ts";
import {
  type Boxes,
  type BoxOption,
  CARD_FIELDS,
  type CardInput,
  type CardTotals,
  type ExtraYahtzee,
  notACard,
} from "./card.ts";
import { CATEGORIES, type Category } from "./categories.ts";
import { type Scoring, scoringOf } from "./scoring.ts";
import { yahtzeeWith } from "./standard-card.ts";
import { JOKER_RULES, type JokerRule } from "./variant.ts";

/** The rules of Yahtzee's card under a joker rule. Throws `invalid-setup` for an unknown one. */
export function standardScoring(rules: JokerRule = "forced"): Scoring {
  if (JOKER_RULES.includes(rules)) return scoringOf(yahtzeeWith(rules));
  throw new RattlecupError("invalid-setup", `There are no rules called ${quote(rules)}.`);
}

/** The boxes still to be filled on a Yahtzee card, in the order of the card. */
export function openBoxes(boxes: Boxes): Category[] {
  return standardScoring().openBoxes(known(boxes)) as Category[];
}

/** Adds up a Yahtzee card. Throws `invalid-position` if it has no `boxes`, or points that aren't numbers. */
export function cardTotals(card: CardInput): CardTotals {
  const unknown = findUnknownField(card, CARD_FIELDS);
  if (unknown) throw notACard(unknown);
  const totals = standardScoring().totals(card);
  known(card.boxes);
  return totals;
}

/** What is special about these dice, if they are an extra Yahtzee and the rules know of those. */
export function extraYahtzee(
  boxes: Boxes,
  dice: readonly number[],
  rules: JokerRule = "forced",
): ExtraYahtzee | undefined {
  return standardScoring(rules).extraYahtzee(known(boxes), dice) as ExtraYahtzee | undefined;
}

/** Every Yahtzee box that the dice may go in, in the order of the card, with jokers and the 100. */
export function boxOptions(
  boxes: Boxes,
  dice: readonly number[],
  rules: JokerRule = "forced",
): BoxOption[] {
  return standardScoring(rules).options(known(boxes), dice) as BoxOption[];
}

/** The values that a Yahtzee box can hold, in rising order. A joker adds none. */
export function possiblePoints(category: Category): readonly number[] {
  return standardScoring().possiblePoints(category);
}

/**
 * Reads a Yahtzee box's name as people type it: "Full House", "fullHouse", "3 of a kind", "aces" or
 * "ls", in any letter case. Throws `invalid-category`.
 */
export function parseCategory(text: string): Category {
  return standardScoring().parseBox(text) as Category;
}

/** Throws `invalid-position` for a misspelt box, which would otherwise count as open. */
function known(boxes: Boxes): Boxes {
  assertFields(boxes, Object.fromEntries(CATEGORIES.map((box) => [box, []])), "invalid-position");
  return boxes;
}
