export { type Award, awardsOf } from "./awards.ts";
export type {
  NightMove,
  RoundId,
  TableId,
  TableResult,
} from "./moves.ts";
export { buncoRollers } from "./reports.ts";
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
