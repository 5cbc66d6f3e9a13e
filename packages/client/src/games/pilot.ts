import type { Game } from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";

/** Makes the moves that no person has to: the computer players', and everyone's under auto-roll. */
export interface Pilot<G extends Game> {
  /** Whether the game leaves people no choices, so that the pilot can move for them too. */
  readonly canAutoRoll: boolean;
  isComputersTurn(game: G): boolean;
  choose(game: G): MoveOf<G> | Promise<MoveOf<G>>;
  /** How many milliseconds people get to take in the game before the next move. */
  pause(game: G): number;
}
