export type { PointChoice } from "./choices.ts";
export type {
  ScorepadGame,
  ScorepadMove,
  ScorepadTypes,
  VariantPadGame,
  VariantPadTypes,
} from "./rules.ts";
export {
  boxesInDoubt,
  type EnteredPoints,
  type FilledPlace,
  type PadTurn,
  pointChoices,
  type ScorepadState,
} from "./state.ts";
