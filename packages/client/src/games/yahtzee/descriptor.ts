import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { GameDescriptor } from "../descriptor.ts";
import { detailsOf } from "./feats.ts";

/** How long a computer waits after a person has filled a box. Its roll ends the chance to undo. */
export const TAKE_BACK_MS = 4000;

/** Yahtzee with dice on the screen. */
export const yahtzeeDescriptor: GameDescriptor<VariantGame> = {
  title: "Yahtzee",
  totalUnit: "point",
  hasUndo: true,
  hasHints: true,
  hasReview: true,
  autoplay: {
    // The solver's worker starts only when a computer has a choice to make.
    computersMove: ({ state }, solver) => {
      const { name, bot = "expert" } = state.players[state.player] ?? {};
      if (bot === "custom")
        throw new Error(`${name} is someone's own bot, which isn't running here.`);
      return state.dice.length === 0 ? { type: "roll", keep: [] } : solver.botMove(state, bot);
    },
    pause(game) {
      const { dice, players, lastFilled } = game.state;
      if (dice.length > 0) return 900;
      const canTakeBack = game.canUndo && lastFilled && !players[lastFilled.player]?.bot;
      return canTakeBack ? TAKE_BACK_MS : 1100;
    },
  },
  holding: {
    afterMove: ({ state }) => state.kept,
    isSameTurn: (before, after) => before.state.dice === after.state.dice,
    canHold: ({ state }, held) =>
      state.rollsLeft > 0 &&
      held.every((position, index) => position in state.dice && held.indexOf(position) === index),
    keptBy: (move) => (move.type === "roll" ? move.keep : []),
  },
  detailsOf,
  variantOf: ({ state }) => state.variant,
  roundOf: ({ state }) => state.round,
};
