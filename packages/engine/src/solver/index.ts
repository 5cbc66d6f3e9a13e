export type { Advice, KeepAdvice, ScoreAdvice } from "./advice.ts";
export { type Comparison, type ComparisonOptions, compareBots } from "./compare.ts";
export type { Drawback } from "./drawback.ts";
export type { Aim, Result } from "./endings.ts";
export type { Compared, Explained, ExplainedKeep, ExplainedScore } from "./explain.ts";
export type { ForGoal } from "./goal-ranking.ts";
export { type Goal, LAST_TURNS } from "./goals.ts";
export type { Losses, Mistake } from "./losses.ts";
export { moveFromAdvice } from "./move-from-advice.ts";
export type { Position } from "./position.ts";
export type { Decision, PlayerReview, Review, ReviewOptions } from "./review.ts";
export type { Simulation, SimulationOptions } from "./simulate.ts";
export { simulateBunco } from "./simulate-bunco.ts";
export {
  type GameOf,
  simulateYahtzee,
  simulateYahtzeeAsync,
  type YahtzeeSimulationOptions,
} from "./simulate-yahtzee.ts";
export { type SolveOptions, solve } from "./solve.ts";
export type { Solver } from "./solver.ts";
export { type Bot, checkBotMove, type Strategy } from "./strategy.ts";
