import type { Listing } from "@rattlecup/client/storage";
import { forkGame, idOf, importGame, isPrefixOf, summarize } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import { RattlecupError, restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { browserStore } from "./browser-store.ts";
import type { RecoveredGames, Recovery } from "./recovery.ts";
import { type RescueCopy, readCopy } from "./rescue-copy.ts";
import { rescueKeys } from "./rescue-keys.ts";
import { withTimeout } from "./timeout.ts";

/** How long a page waits for IndexedDB to take a copy, before it reads the copy in its place. */
const STORING_MS = 3000;
const UNREADABLE =
  "A game's rescue copy is damaged, or needs a newer Rattlecup. It has been left as it is.";

interface Rescued extends RescueCopy {
  readonly key: string;
  readonly game: PlayedGame;
}

/** Moves the rescue copies into IndexedDB. Those that it can't take are read where they are. */
export async function recover(): Promise<RecoveredGames> {
  const opened = rescueKeys().map(openCopy);
  const problems = opened.includes(undefined) ? [UNREADABLE] : [];
  const copies = opened
    .filter((copy) => copy !== undefined)
    .sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
  const unstored = new Map<string, Rescued>();
  const recoveries = new Map<string, Recovery>();
  const note = (id: string, news: Recovery): unknown =>
    recoveries.set(id, { ...recoveries.get(id), ...news });
  const noteLeft = (id: string, { key }: Rescued): unknown =>
    note(id, { copies: [...(recoveries.get(id)?.copies ?? []), key] });
  let isFailing = false;

  for (const copy of copies) {
    const id = idOf(copy.game);
    try {
      if (!isFailing) {
        if ((await withTimeout(STORING_MS, store(copy))) !== id) note(id, { hasDiverged: true });
        continue;
      }
    } catch (error) {
      isFailing = !(error instanceof RattlecupError);
    }
    const later = unstored.get(id);
    if (later && isPrefixOf(copy.record, later.record)) {
      noteLeft(id, copy);
      continue;
    }
    const hasDiverged = later && !isPrefixOf(later.record, copy.record);
    // This is the id that it will be stored under too, so it never shows twice.
    const game = hasDiverged ? forkGame(copy.game) : copy.game;
    noteLeft(idOf(game), copy);
    if (hasDiverged) note(id, { hasDiverged });
    if (hasDiverged && unstored.has(idOf(game))) continue;
    unstored.set(idOf(game), { ...copy, game });
    note(idOf(game), { isUnstored: true });
  }

  return {
    recoveries,
    list: () => listWith(unstored, problems),
    async read(id, from = 0) {
      const copy = unstored.get(id);
      if (!copy) return browserStore.read(id, from);
      const { game, held } = copy;
      return { header: game.header, entries: game.entries(from), holds: { at: game.length, held } };
    },
  };
}

function openCopy(key: string): Rescued | undefined {
  const copy = readCopy(key);
  try {
    const game = restoreGame(copy?.record);
    return copy && game.header.meta.id ? { ...copy, key, game } : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a copy, deletes it, and returns the id that its game now has. */
async function store({ game, record, held, updatedAt, remove }: Rescued): Promise<string> {
  let id = idOf(game);
  const stored = await browserStore.read(id);
  const isDeleted = ((await browserStore.removedAt(id)) ?? 0) > summarize(game, 0).startedAt;
  // An outrun copy goes even if nothing can be written, or it would hide the later moves.
  const isStale = stored && stored.entries.length > game.length && isPrefixOf(record, stored);
  if (!isStale && !isDeleted) {
    const kept = (await importGame(browserStore, game, { updatedAt })).game;
    id = idOf(kept);
    if (kept.length === game.length) await browserStore.saveHolds(id, { at: game.length, held });
  }
  remove();
  return id;
}

async function listWith(
  unstored: ReadonlyMap<string, Rescued>,
  unreadable: readonly string[],
): Promise<Listing> {
  const listing = browserStore.list();
  const { summaries, problems } = await (unstored.size > 0
    ? withTimeout(STORING_MS, listing)
    : listing
  ).catch((error: unknown) => ({ summaries: [], problems: [messageOf(error)] }));
  return {
    summaries: [
      ...summaries.filter(({ id }) => !unstored.has(id)),
      ...[...unstored.values()].map(({ game, updatedAt }) => summarize(game, updatedAt)),
    ],
    problems: [...problems, ...unreadable],
  };
}
