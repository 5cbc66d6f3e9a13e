export { Bunco } from "./bunco.ts";
export type { BuncoGame, BuncoMove, BuncoSetup, BuncoTypes } from "./rules.ts";
export { BUNCO_POINTS, ROUNDS, type RollScore, scoreRoll, scoringDice } from "./score.ts";
export type { BuncoConfig, BuncoRoll, BuncoSheet, BuncoState } from "./state.ts";
