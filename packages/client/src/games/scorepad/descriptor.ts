import type { ScorepadGame } from "@rattlecup/engine/scorepad";
import type { GameDescriptor } from "../descriptor.ts";

/** Yahtzee with real dice. */
export const scorepadDescriptor: GameDescriptor<ScorepadGame> = {
  title: "Yahtzee score pad",
  totalUnit: "point",
  hasUndo: true,
  hasHints: true,
  hasReview: false,
  roundOf: ({ state }) => state.round,
};
