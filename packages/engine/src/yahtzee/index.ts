export { VARIANTS, type VariantName } from "./built-in.ts";
export type { Boxes, BoxOption, Card, CardInput, CardTotals, ExtraYahtzee } from "./card.ts";
export {
  CATEGORIES,
  CATEGORY_NAMES,
  type Category,
  faceOf,
  LOWER_CATEGORIES,
  UPPER_CATEGORIES,
} from "./categories.ts";
export { parseVariant, variantOf } from "./parse-variant.ts";
export { type CardBox, distinctRolls, isYahtzee, type UpperBox } from "./points.ts";
export type {
  VariantConfig,
  VariantGame,
  VariantTypes,
  YahtzeeConfig,
  YahtzeeGame,
  YahtzeeMove,
  YahtzeeSetup,
  YahtzeeTypes,
} from "./rules.ts";
export { score } from "./score.ts";
export { type Scoring, scoringOf } from "./scoring.ts";
export {
  ROLLS_PER_TURN,
  standardRulesOf,
  UPPER_BONUS,
  UPPER_BONUS_TARGET,
  YAHTZEE_BONUS,
} from "./standard-card.ts";
export {
  boxOptions,
  cardTotals,
  extraYahtzee,
  openBoxes,
  parseCategory,
  possiblePoints,
} from "./standard-functions.ts";
export type { CardsInPlay, FilledBox, YahtzeeState } from "./state.ts";
export {
  type BoxId,
  DICE_COUNT,
  isForFiveAlike,
  JOKER_RULES,
  type JokerRule,
  type LowerBox,
  VARIANT_LIMITS,
  type Variant,
  type VariantInput,
  variantKey,
} from "./variant.ts";
export { Yahtzee } from "./yahtzee.ts";
