export type { Advice, KeepAdvice, ScoreAdvice } from "./advice.ts";
export { moveFromAdvice } from "./move-from-advice.ts";
export type { Position } from "./position.ts";
export type { Decision, PlayerReview, Review } from "./review.ts";
export {
  type Simulation,
  type SimulationOptions,
  simulateBunco,
  simulateYahtzee,
} from "./simulate.ts";
export { type Solver, solve } from "./solver.ts";
