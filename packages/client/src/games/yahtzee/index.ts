export {
  type DailyResult,
  dailyId,
  dailyResult,
  dailyStanding,
  describeDailyResult,
  describeStreak,
  newDailyGame,
  shareLine,
} from "./daily.ts";
export { TAKE_BACK_MS } from "./descriptor.ts";
export { LOWER_ROLLS } from "./examples.ts";
export { canHint, followHint, whyNoHint } from "./hinting.ts";
export { type MoveWords, movesOf, rightKeep } from "./moves.ts";
export { boxesFilledIn, type LatestTurn, latestBox, latestTurns, turnsSince } from "./recap.ts";
export { dailyDate } from "./streak.ts";
export { POSITIONS, ROLLS_LEFT } from "./turn.ts";
export {
  BOX_HELP,
  describeLastMove,
  describeOption,
  describeRollsLeft,
  describeRound,
  explainJoker,
  JOKER_RULE_WORDS,
} from "./words.ts";
