export { askForHint, type Roll } from "./ask-for-hint.ts";
export { backfill } from "./backfill.ts";
export { Coach } from "./coach.ts";
export { describeHint, type Hint, type HintLine, hintLines, hintOf } from "./hints.ts";
export type { CoachRequest } from "./messages.ts";
export {
  BOLD,
  decisionsIn,
  describeBoldness,
  describeDecision,
  describeReview,
  explainDecision,
  GRADES,
  gradeCounts,
  gradeOf,
  ORDERS,
  type Order,
  REVIEW_TERMS,
  reviewAndRecord,
} from "./review.ts";
export { roundReview } from "./rounding.ts";
export { cardText, parseCard, parseDice, readCard } from "./typed-position.ts";
export { type WinStory, winStory } from "./win-chances.ts";
export {
  BOT_LEVEL_WORDS,
  describeAdvice,
  describeLevel,
  describeRollOn,
  describeSolving,
  percent,
  signed,
  tenths,
} from "./words.ts";
