import {
  type BoxId,
  isForFiveAlike,
  type JokerRule,
  scoringOf,
  standardRulesOf,
  VARIANTS,
  type Variant,
} from "@rattlecup/engine/yahtzee";

/** The name of a box, as its card prints it. */
export function boxName(variant: Variant, id: BoxId): string {
  return scoringOf(variant).box(id).name;
}

/** What five alike are called on a card, as in "an extra Yahtzee". */
export function extraName(variant: Variant): string {
  return scoringOf(variant).extraName;
}

/** The part of a set-up that chooses a variant. Yahtzee is chosen by its `rules` alone. */
export function setupFor(variant: Variant): { rules: JokerRule } | { variant: Variant } {
  const rules = standardRulesOf(variant);
  return rules ? { rules } : { variant };
}

/** What a card calls its row of extra Yahtzees. Another box's name has no plural that is sure to be right. */
export function extrasTitle(variant: Variant): string {
  const isYahtzee = variant.lower.find(isForFiveAlike)?.name === VARIANTS.yahtzee.name;
  return isYahtzee ? "Extra Yahtzees" : "Five alike again";
}
