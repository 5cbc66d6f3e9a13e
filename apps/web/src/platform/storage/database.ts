import type { GameSummary, Holds } from "@rattlecup/client/storage";
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
  unwrap,
} from "idb";
import { abortWhenKept, whenShown } from "./back-cache.ts";
import { withTimeout } from "./timeout.ts";

/** The object stores. docs/storage.md describes them. */
export interface Schema extends DBSchema {
  games: { key: string; value: { header: object; length: number; shelf: number } };
  /** The entries of one write, under the game's id and its length after them. */
  entries: { key: [string, number]; value: readonly unknown[] };
  holds: { key: string; value: Holds };
  /**
   * Each row holds many summaries, because IndexedDB reads a few large rows far faster than many
   * small ones.
   */
  shelves: { key: number; value: readonly GameSummary[] };
  /** When each deleted game was deleted. */
  deletions: { key: string; value: number };
  /** By label, a random mark for each item that the sealed copy may lack. */
  marks: { key: string; value: string };
  /** By label, what was last agreed with the sealed copy. */
  notes: { key: string; value: object };
}

/** How many summaries share a row. */
export const SHELF_SIZE = 50;

/** Safari sometimes never answers a request to open a database. */
const OPENING_MS = 5000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Runs a task on the database. It rejects with a sentence that a player can read. */
export async function withDatabase<Result>(
  task: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  try {
    connection ??= connect();
    const database = await withTimeout(OPENING_MS, connection);
    await whenShown();
    return await task(database);
  } catch (error) {
    // Browsers close connections, such as while a phone sleeps, so the next task opens a new one.
    disconnect();
    throw new Error(explain(error), { cause: error });
  }
}

/** A value for `marks` that no tab has used before. */
export function newMark(): string {
  return String(Math.random());
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>("rattlecup", 3, {
    upgrade(database, oldVersion, _newVersion, transaction) {
      if (oldVersion < 1) {
        for (const name of ["games", "entries", "holds", "shelves"] as const) {
          database.createObjectStore(name);
        }
      }
      if (oldVersion < 2) {
        database.createObjectStore("deletions");
        // A request that fails aborts the whole upgrade, which makes `openDB` reject.
        Promise.all([moveDeletions(transaction), transaction.done]).catch(() => undefined);
      }
      if (oldVersion < 3) {
        database.createObjectStore("marks");
        database.createObjectStore("notes");
      }
    },
    // An upgrade in another tab waits until this one has closed its connection.
    blocking: disconnect,
    terminated: disconnect,
  });
  abortWhenKept(unwrap(database));
  return database;
}

/** Version 1 kept the time of a deletion in `entries`, as `[time]` under the key `[id, -1]`. */
async function moveDeletions(
  upgrade: IDBPTransaction<Schema, StoreNames<Schema>[], "versionchange">,
): Promise<void> {
  const entries = upgrade.objectStore("entries");
  const keys = (await entries.getAllKeys()).filter(([, length]) => length === -1);
  for (const key of keys) {
    const [time] = (await entries.get(key)) ?? [];
    await upgrade.objectStore("deletions").put(Number(time), key[0]);
    await entries.delete(key);
  }
}

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

function explain(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (name === "VersionError") return "A newer Rattlecup keeps the games now: reload the page.";
  return "This browser's storage is blocked or can't be read.";
}
