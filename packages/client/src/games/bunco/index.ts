export { onlyLegalMove } from "./descriptor.ts";
export { buncoDice, type RollInRound, rollOnTable } from "./dice.ts";
export { describeTurnsSince } from "./recap.ts";
export { describeLastRoll } from "./words.ts";
