import type { GameReader } from "@rattlecup/client/storage";

/** What became of a game's rescue copies. */
export interface Recovery {
  /** IndexedDB still can't take the game, so it is read from its copy. */
  readonly isUnstored?: boolean;
  /** The keys of its copies that are still in `localStorage`. */
  readonly copies?: readonly string[];
  /** A copy went another way, and is now a game of its own. */
  readonly hasDiverged?: boolean;
}

/** Every game in this browser, whether it is in IndexedDB or only in a rescue copy. */
export interface RecoveredGames extends GameReader {
  /** By the game's id. */
  readonly recoveries?: ReadonlyMap<string, Recovery>;
}
