import { frozen } from "../frozen.ts";
import { JOKER_RULES, type JokerRule, type Variant, variantKey } from "./variant.ts";

/** The upper section's total that earns {@link UPPER_BONUS} in Yahtzee. */
export const UPPER_BONUS_TARGET = 63;

/** Yahtzee's bonus for an upper section of {@link UPPER_BONUS_TARGET} or more. */
export const UPPER_BONUS = 35;

/** Yahtzee's bonus for five alike when the Yahtzee box already holds 50. */
export const YAHTZEE_BONUS = 100;

/** How often a player may roll in a turn of Yahtzee. */
export const ROLLS_PER_TURN = 3;

/** Yahtzee, by the official rules. */
export const YAHTZEE: Variant = frozen({
  name: "Yahtzee",
  rolls: ROLLS_PER_TURN,
  inOrder: false,
  bonus: { at: UPPER_BONUS_TARGET, points: UPPER_BONUS },
  extra: { bonus: YAHTZEE_BONUS, joker: "forced" },
  lower: [
    { id: "threeOfAKind", name: "Three of a Kind", alike: [3], points: "sum" },
    { id: "fourOfAKind", name: "Four of a Kind", alike: [4], points: "sum" },
    { id: "fullHouse", name: "Full House", alike: [3, 2], points: 25 },
    { id: "smallStraight", name: "Small Straight", run: 4, points: 30 },
    { id: "largeStraight", name: "Large Straight", run: 5, points: 40 },
    { id: "chance", name: "Chance", points: "sum" },
    { id: "yahtzee", name: "Yahtzee", alike: [5], points: 50 },
  ],
});

/** A variant with one of Yahtzee's three rules in place of its own `extra`, if it has one. */
export function withRules(variant: Variant, rules: JokerRule): Variant {
  const { extra, ...plain } = variant;
  if (!extra) return variant;
  const joker = variant.inOrder ? "none" : rules;
  return frozen(rules === "none" ? plain : { ...plain, extra: { bonus: YAHTZEE_BONUS, joker } });
}

const standardCards: Partial<Record<JokerRule, Variant>> = { forced: YAHTZEE };

/** Yahtzee under one of its three rules. It is the same object every time. */
export function yahtzeeWith(rules: JokerRule): Variant {
  standardCards[rules] ??= withRules(YAHTZEE, rules);
  return standardCards[rules];
}

/** If a variant is Yahtzee itself, which of its three rules it has. */
export function standardRulesOf(variant: Variant): JokerRule | undefined {
  const key = variantKey(variant);
  return JOKER_RULES.find((rules) => variantKey(yahtzeeWith(rules)) === key);
}
