export { type Award, awardsOf, pointsOf } from "./awards.ts";
export { countOf } from "./marks.ts";
export {
  MARKS,
  type Mark,
  type NightMove,
  PRIZE_KINDS,
  type PrizeKind,
  type RoundId,
  type Stakes,
  type TableId,
  type TableResult,
} from "./moves.ts";
export { potOf } from "./pot.ts";
export { type Payout, type Prize, payoutOf, prizesOf } from "./prizes.ts";
export { rollerAt } from "./rolls.ts";
export { routesFrom } from "./rotation.ts";
export { canSeatAgain, nextSeating } from "./rounds.ts";
export type { NightGame, NightTypes } from "./rules.ts";
export {
  type Seating,
  type Sitter,
  TEAMS,
  type Team,
  tablesFor,
  teamAt,
  teamOf,
} from "./seating.ts";
export {
  HOUSE_RULES,
  type HouseRule,
  MAX_NIGHT_PLAYERS,
  MAX_SETS,
  type NightConfig,
  type NightSetup,
  ROTATIONS,
  type Rotation,
  TABLE_SIZE,
} from "./setup.ts";
export { type NightStanding, nightStandings } from "./standings.ts";
export {
  type NightRoll,
  type NightRound,
  type NightSheet,
  type NightState,
  type NightTable,
  tablesOf,
} from "./state.ts";
export { buncoRollers } from "./travelling-die.ts";
