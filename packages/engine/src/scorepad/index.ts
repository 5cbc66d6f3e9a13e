export type { PointChoice } from "./choices.ts";
export type { ScorepadGame, ScorepadMove } from "./rules.ts";
export { type FilledPlace, pointChoices, type ScorepadState } from "./state.ts";
