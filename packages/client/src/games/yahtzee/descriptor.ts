import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import type { GameDescriptor } from "../descriptor.ts";

/** Yahtzee with dice on the screen. */
export const yahtzeeDescriptor: GameDescriptor<YahtzeeGame> = {
  title: "Yahtzee",
  totalUnit: "point",
  hasUndo: true,
  hasHints: true,
  hasReview: true,
  pilot: {
    // The solver's worker starts only when a computer has a choice to make.
    computersMove: ({ state }, solver) =>
      state.dice.length === 0
        ? { type: "roll", keep: [] }
        : solver.botMove(state, state.players[state.player]?.bot ?? "expert"),
    pause: ({ state }) => (state.dice.length === 0 ? 1100 : 900),
  },
  holding: {
    afterMove: ({ state }) => state.kept,
    canHold: ({ state }, position) => state.rollsLeft > 0 && state.dice[position] !== undefined,
    keptBy: (move) => (move.type === "roll" ? move.keep : []),
  },
  roundOf: ({ state }) => state.round,
};
