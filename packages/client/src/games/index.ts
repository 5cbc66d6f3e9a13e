export { DEFAULT_NAME } from "./default-name.ts";
export { descriptorNamed, descriptorOf, GAME_KINDS, GAMES } from "./kinds.ts";
export {
  describeAbsence,
  describeResult,
  describeRollForFirst,
  gameTitle,
  turnOf,
} from "./words.ts";
