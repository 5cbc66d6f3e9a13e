import type { Entry, GameRecord } from "@rattlecup/engine";
import type { GameSummary } from "./summary.ts";

/** What was held when a game had `at` entries. */
export interface Holds {
  readonly at: number;
  readonly held: readonly number[];
}

/** A game as it comes out of storage, not yet checked by the engine. */
export interface StoredGame {
  readonly header: object;
  readonly entries: readonly unknown[];
  readonly holds?: Holds;
}

/** What a store holds, without replaying any game. */
export interface Listing {
  readonly summaries: readonly GameSummary[];
  /** A sentence for each save that can't be read. Such a save is left as it is. */
  readonly problems: readonly string[];
}

/**
 * Where a device keeps its games: files for the terminal, IndexedDB for the site. Several copies of
 * an app may use one store at once. A method rejects if storage is blocked, full or damaged.
 */
export interface GameStore {
  /** Stores a game under the summary's id. False if that id is taken. It may be a deleted game's. */
  add(record: GameRecord, summary: GameSummary): Promise<boolean>;
  /**
   * Adds entries, all or none, in a time that does not grow with the record. False if the stored
   * game no longer has exactly `at` entries, because another copy moved first.
   */
  append(at: number, entries: readonly Entry[], summary: GameSummary): Promise<boolean>;
  /** Swaps a stored game for another with its id, in one step. False if there is no such game. */
  replace(record: GameRecord, summary: GameSummary): Promise<boolean>;
  /** A game with its entries from number `from` on, or nothing if there is no such game. */
  read(id: string, from?: number): Promise<StoredGame | undefined>;
  saveHolds(id: string, holds: Holds): Promise<void>;
  /** Replaces stored games' summaries, such as to add what their reviews found. */
  saveSummaries(summaries: readonly GameSummary[]): Promise<void>;
  /**
   * Deletes games, sound or not, and notes when. An id that is not stored is passed over. If `at` is
   * given, a game is deleted only if it still has exactly that many entries.
   */
  remove(ids: readonly string[], at?: number): Promise<void>;
  /** When a game was deleted, unless it has been added again since. Open copies heed this. */
  removedAt(id: string): Promise<number | undefined>;
  /** One game's summary, in a time that does not grow with the number of games. */
  summaryOf(id: string): Promise<GameSummary | undefined>;
  list(): Promise<Listing>;
  /** Calls the listener when another copy may have changed a game. Returns how to stop. */
  watch(id: string, listener: () => void): () => void;
}

/** The part of a store that changes nothing. */
export type GameReader = Pick<GameStore, "list" | "read">;
