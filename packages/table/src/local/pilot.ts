import type { Game } from "@rattlecup/engine";
import type { BuncoGame } from "@rattlecup/engine/bunco";
import type { MoveOf } from "../table.ts";

/** Makes the moves that no person has to: the computer players', and everyone's under auto-roll. */
export interface Pilot<G extends Game> {
  /** Whether the game leaves people no choices, so that the pilot can move for them too. */
  readonly canAutoRoll: boolean;
  isComputersTurn(game: G): boolean;
  choose(game: G): MoveOf<G> | Promise<MoveOf<G>>;
  /** How many milliseconds people get to take in the game before the next move. */
  pause(game: G): number;
}

/** The pilot for quick Bunco. */
export const buncoPilot: Pilot<BuncoGame> = {
  canAutoRoll: true,
  isComputersTurn: ({ state }) => state.players[state.player]?.bot !== undefined,
  choose: ({ state }) => ({ type: state.mustCall ? "call" : "roll" }),
  pause: ({ state }) => (state.lastRoll?.endsTurn ? 1300 : 900),
};
