export { dueMove } from "./descriptor.ts";
export { buncoDice, type RollInRound } from "./dice.ts";
export { describeLastRoll } from "./words.ts";
