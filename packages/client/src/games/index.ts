export { DEFAULT_NAME } from "./default-name.ts";
export { descriptorNamed, descriptorOf, GAME_KINDS, GAMES } from "./kinds.ts";
export { levelOf, namesWithLevels } from "./levels.ts";
export { BY_STAND_IN, describeMarkedTurns, STAND_IN_MARK, standInRounds } from "./stand-ins.ts";
export {
  describeAbsence,
  describeResult,
  describeRollForFirst,
  gameTitle,
  turnOf,
} from "./words.ts";
