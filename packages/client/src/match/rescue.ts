import type { Game } from "@rattlecup/engine";

/** A second place for a game, while its store fails or is slow to answer. */
export interface Rescue {
  /** Keeps the whole game before it returns. False if it couldn't. */
  keep(game: Game, held: readonly number[]): boolean;
  /** The store has this game, so what was kept of it can go. It is called after every write. */
  release(stored: Game): void;
}
