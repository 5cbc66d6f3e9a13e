export { askForHint, hintFor, type Roll } from "./ask-for-hint.ts";
export { backfill } from "./backfill.ts";
export { Coach } from "./coach.ts";
export {
  BOLD,
  decisionsIn,
  describeLoss,
  GRADES,
  gradeCounts,
  gradeOf,
  ORDERS,
  type Order,
} from "./grades.ts";
export { describeHint, type Hint, type HintLine, hintLines, hintOf } from "./hints.ts";
export type { CoachRequest } from "./messages.ts";
export {
  describeBoldness,
  describeDecision,
  describeReview,
  explainDecision,
  REVIEW_TERMS,
  reviewAndRecord,
} from "./review.ts";
export { describeGrades, TIES_ARE_SHARED } from "./review-help.ts";
export { roundReview } from "./rounding.ts";
export { cardText, MAX_TARGET, parseCard, parseDice, readCard } from "./typed-position.ts";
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
