import type { GameStore, Listing } from "@rattlecup/client/storage";
import { type GameSummary, gameLabel, summarySchema } from "@rattlecup/client/storage";
import type { IDBPTransaction } from "idb";
import * as v from "valibot";
import { announceChange, noteStored, watchChanges } from "./changes.ts";
import { newMark, type Schema, SHELF_SIZE, withDatabase } from "./database.ts";

const STORES = ["games", "entries", "holds", "shelves", "deletions", "marks"] as const;

type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** The games kept in this browser. Every tab shares them. */
export const browserStore: GameStore = {
  add: ({ entries, ...header }, summary) =>
    write(summary.id, async (writing) => {
      if (await writing.objectStore("games").getKey(summary.id)) return false;
      await writing.objectStore("deletions").delete(summary.id);
      const shelf = await findFreeShelf(writing);
      await writing.objectStore("games").put({ header, length: entries.length, shelf }, summary.id);
      await writing.objectStore("entries").put(entries, [summary.id, entries.length]);
      await putSummary(writing, shelf, summary);
      await mark(writing, summary.id, summary.isOver);
      return true;
    }),

  append: (at, entries, summary) =>
    write(summary.id, async (writing) => {
      const game = await writing.objectStore("games").get(summary.id);
      if (game?.length !== at) return false;
      if (entries.length === 0) return true;
      const length = at + entries.length;
      await writing.objectStore("games").put({ ...game, length }, summary.id);
      await writing.objectStore("entries").put(entries, [summary.id, length]);
      await putSummary(writing, game.shelf, summary);
      await mark(writing, summary.id, summary.isOver);
      return true;
    }),

  replace: ({ entries, ...header }, summary) =>
    write(summary.id, async (writing) => {
      const { id } = summary;
      const game = await writing.objectStore("games").get(id);
      if (!game) return false;
      await writing.objectStore("games").put({ ...game, header, length: entries.length }, id);
      await writing.objectStore("entries").delete(batchesOf(id));
      await writing.objectStore("entries").put(entries, [id, entries.length]);
      await putSummary(writing, game.shelf, summary);
      await mark(writing, summary.id, summary.isOver);
      return true;
    }),

  read: (id, from = 0) =>
    withDatabase(async (database) => {
      const reading = database.transaction(STORES);
      const [game, batches, holds] = await Promise.all([
        reading.objectStore("games").get(id),
        reading.objectStore("entries").getAll(IDBKeyRange.bound([id, from], [id, Infinity], true)),
        reading.objectStore("holds").get(id),
        reading.done,
      ]);
      if (!game) return undefined;
      // The first batch may begin before `from`.
      const entries = batches.flat();
      const surplus = Math.max(0, entries.length - (game.length - from));
      return { header: game.header, entries: entries.slice(surplus), holds };
    }),

  async saveHolds(id, holds) {
    await write(id, (writing) => writing.objectStore("holds").put(holds, id));
  },

  saveSummaries: (summaries) =>
    write(summaries.length === 1 ? summaries[0]?.id : undefined, async (writing) => {
      for (const summary of summaries) {
        const game = await writing.objectStore("games").get(summary.id);
        // A summary from before the latest move would put the list behind the game.
        if (game?.length === summary.length) await putSummary(writing, game.shelf, summary);
      }
    }),

  remove: (ids, at) =>
    write(ids.length === 1 ? ids[0] : undefined, async (writing) => {
      const shelves = new Set<number>();
      for (const id of ids) {
        const game = await writing.objectStore("games").get(id);
        if (!game || (at !== undefined && game.length !== at)) continue;
        shelves.add(game.shelf);
        await Promise.all([
          writing.objectStore("games").delete(id),
          writing.objectStore("holds").delete(id),
          writing.objectStore("entries").delete(batchesOf(id)),
          writing.objectStore("deletions").put(Date.now(), id),
          mark(writing, id, true),
        ]);
      }
      const gone = new Set(ids);
      for (const shelf of shelves)
        await updateShelf(writing, shelf, (rows) => rows.filter((row) => !gone.has(row?.id)));
    }),

  removedAt: (id) => withDatabase((database) => database.get("deletions", id)),

  summaryOf: (id) =>
    withDatabase(async (database) => {
      const game = await database.get("games", id);
      const shelf = game && (await database.get("shelves", game.shelf));
      return shelf?.find((row) => row?.id === id && v.is(summarySchema, row));
    }),

  list: () => withDatabase(async (database) => toListing(await database.getAll("shelves"))),

  watch: watchChanges,
};

/** Makes some changes to one game or to several, all or none, and then tells the other tabs. */
function write<Result>(
  id: string | undefined,
  change: (writing: Writing) => Promise<Result>,
): Promise<Result> {
  return withDatabase(async (database) => {
    const writing = database.transaction(STORES, "readwrite");
    const changing = change(writing).catch((error: unknown) => {
      if (!writing.error) writing.abort();
      throw error;
    });
    const [result] = await Promise.all([changing, writing.done]);
    if (result !== false) announceChange(id);
    return result;
  });
}

/** Marks a game for the sealed copy. It is part of the change, so that a crash can't part them. */
async function mark(writing: Writing, id: string, hasEnded?: boolean): Promise<void> {
  await writing.objectStore("marks").put(newMark(), gameLabel(id));
  noteStored(hasEnded);
}

function batchesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

async function findFreeShelf(writing: Writing): Promise<number> {
  const last = await writing.objectStore("shelves").openCursor(null, "prev");
  if (!last) return 0;
  return Array.isArray(last.value) && last.value.length < SHELF_SIZE ? last.key : last.key + 1;
}

function putSummary(writing: Writing, shelf: number, summary: GameSummary): Promise<void> {
  return updateShelf(writing, shelf, (rows) => [
    ...rows.filter((row) => row?.id !== summary.id),
    summary,
  ]);
}

async function updateShelf(
  writing: Writing,
  shelf: number,
  change: (rows: readonly GameSummary[]) => GameSummary[],
): Promise<void> {
  const shelves = writing.objectStore("shelves");
  await shelves.put(change((await shelves.get(shelf)) ?? []), shelf);
}

function toListing(shelves: readonly unknown[]): Listing {
  const rows = shelves.flat();
  const summaries = rows.filter((row) => v.is(summarySchema, row));
  const problem = "A saved game is damaged and can't be listed. It has been left as it is.";
  return { summaries, problems: Array(rows.length - summaries.length).fill(problem) };
}
