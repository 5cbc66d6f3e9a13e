export { onlyLegalMove } from "./descriptor.ts";
export { buncoDice, type RollInRound, rollOnTable } from "./dice.ts";
export { describeLastRoll, describeTurnsSince } from "./words.ts";
