export { dailyDate } from "../../text/dates.ts";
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
export { canHint, followHint, whyNoHint } from "./hinting.ts";
export { type MoveWords, markedLines, movesOf, rightKeep } from "./moves.ts";
export { boxesFilledIn, type LatestTurn, latestBox, latestTurns, turnsSince } from "./recap.ts";
export { roundOfTurn } from "./round-of-turn.ts";
export { POSITIONS, rollsLeftIn } from "./turn.ts";
export {
  describeLastMove,
  describeOption,
  describeRollsLeft,
  describeRound,
  explainJoker,
  JOKER_RULE_WORDS,
} from "./words.ts";
