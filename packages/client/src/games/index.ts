export { descriptorNamed, descriptorOf, GAME_KINDS, GAMES } from "./kinds.ts";
export { DEFAULT_NAME, describeResult, describeRollForFirst, gameTitle, turnOf } from "./words.ts";
