import type { Ticket } from "../online/ticket.ts";
import type { Settings } from "../settings/settings.ts";
import type { GameStore } from "../storage/store.ts";

/**
 * What a device notes about its sealed copy. A label is `game_ID`, `setting_NAME`, `seat_CODE_HASH` or
 * `cursor`, and so is safe in a file's name. If notes are lost, no game is: at worst a deleted one
 * comes back.
 */
export interface Ledger {
  /** The labels that are marked as having something to send. */
  unsent(): Promise<string[]>;
  /** Gives each label a new mark. A game store does this by itself whenever a game changes. */
  mark(labels: readonly string[]): Promise<void>;
  markOf(label: string): Promise<string | undefined>;
  /** Takes a label's mark away, unless it has been given another since. */
  unmark(label: string, mark: string): Promise<void>;
  /** The labels that have a note. */
  noted(): Promise<string[]>;
  /** A note, or nothing if it is missing or damaged. */
  read(label: string): Promise<unknown>;
  write(label: string, note: object): Promise<void>;
}

/** A device's seats in rooms. */
export interface Seats {
  /** Those on one server. */
  on(server: string): Ticket[];
  /** Throws a sentence if it can't. */
  save(ticket: Ticket): void;
}

/** All of a device that a sealed copy holds or needs. */
export interface Device {
  readonly store: GameStore;
  readonly settings: Settings;
  readonly seats: Seats;
  readonly ledger: Ledger;
}

/** What came of merging one item with what the device has. */
export interface Merged {
  /** Whether the device took anything from the item. */
  readonly hasTaken: boolean;
  /** Whether it is a game of which nothing is left. */
  readonly isDeleted?: boolean;
  /** What the item should be, if it lacks anything. */
  readonly toSend?: unknown;
}

/** For an item that this release can't read, and must therefore leave as it is. */
export function tooNew(): Error {
  return new Error("Its copy needs a newer Rattlecup.");
}
