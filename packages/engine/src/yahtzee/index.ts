export {
  type Boxes,
  type Card,
  type CardInput,
  type CardTotals,
  cardTotals,
  openBoxes,
  UPPER_BONUS,
  UPPER_BONUS_TARGET,
  YAHTZEE_BONUS,
} from "./card.ts";
export {
  CATEGORIES,
  CATEGORY_NAMES,
  type Category,
  faceOf,
  LOWER_CATEGORIES,
  UPPER_CATEGORIES,
} from "./categories.ts";
export {
  type BoxOption,
  boxOptions,
  type ExtraYahtzee,
  extraYahtzee,
  JOKER_RULES,
  type JokerRule,
} from "./options.ts";
export { parseCategory } from "./parse-category.ts";
export { possiblePoints } from "./possible.ts";
export type { YahtzeeGame, YahtzeeMove, YahtzeeSetup, YahtzeeTypes } from "./rules.ts";
export { DICE_COUNT, isYahtzee, score } from "./score.ts";
export {
  type CardsInPlay,
  type FilledBox,
  ROLLS_PER_TURN,
  type YahtzeeConfig,
  type YahtzeeState,
} from "./state.ts";
export { Yahtzee } from "./yahtzee.ts";
