import type { BuncoGame, BuncoMove } from "@rattlecup/engine/bunco";
import type { GameDescriptor } from "../descriptor.ts";

/** The only move that there is: the call if a Bunco waits for one, and otherwise a roll. */
export function onlyLegalMove({ state }: BuncoGame): BuncoMove {
  return { type: state.mustCall ? "call" : "roll" };
}

/** Quick Bunco. */
export const buncoDescriptor: GameDescriptor<BuncoGame> = {
  title: "Bunco",
  totalUnit: "point",
  hasUndo: false,
  hasHints: false,
  hasReview: false,
  autoplay: {
    computersMove: onlyLegalMove,
    autoRollMove: onlyLegalMove,
    pause: ({ state }) => (state.lastRoll?.endsTurn ? 1300 : 900),
  },
  roundOf: ({ state }) => state.round,
};
