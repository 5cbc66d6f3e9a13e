export { Coach } from "./coach.ts";
export { askForHint, describeHint, type Hint, type HintLine, hintLines, hintOf } from "./hints.ts";
export type { CoachRequest } from "./messages.ts";
export {
  awaitsReview,
  costliestFirst,
  describeDecision,
  describeReview,
  GRADES,
  gradeCounts,
  gradeOf,
  REVIEW_TERMS,
  reviewAndRecord,
  withPointsLost,
} from "./review.ts";
export { cardText, parseCard, parseDice } from "./typed-position.ts";
export { BOT_LEVEL_WORDS, PERFECT_MEANS, signed, tenths } from "./words.ts";
