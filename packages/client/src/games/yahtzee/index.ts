export {
  type DailyResult,
  dailyDate,
  dailyId,
  dailyResult,
  describeDailyResult,
  describeStreak,
  newDailyGame,
  shareLine,
} from "./daily.ts";
export { LOWER_ROLLS } from "./examples.ts";
export { canHint, followHint, takeHint } from "./hinting.ts";
export { BOX_HELP, describeLastMove, explainJoker, JOKER_RULE_WORDS } from "./words.ts";
