import type { BuncoGame } from "@rattlecup/engine/bunco";
import type { Pilot } from "../pilot.ts";

/** The pilot for quick Bunco. */
export const buncoPilot: Pilot<BuncoGame> = {
  canAutoRoll: true,
  isComputersTurn: ({ state }) => state.players[state.player]?.bot !== undefined,
  choose: ({ state }) => ({ type: state.mustCall ? "call" : "roll" }),
  pause: ({ state }) => (state.lastRoll?.endsTurn ? 1300 : 900),
};
