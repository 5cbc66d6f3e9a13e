import * as fs from "node:fs";
import { join } from "node:path";
import { type GameSummary, summarize } from "@rattlecup/client/storage";
import { restoreGame } from "@rattlecup/engine";
import { type Chain, damaged } from "./chain.ts";
import { isMissing } from "./disk.ts";
import { reworded } from "./faults.ts";
import { ifPossible } from "./files.ts";
import { fingerprintOf, Journal } from "./journal.ts";
import { removeIfAbandoned, sweepFolder } from "./leftovers.ts";
import { COMING, SUMMARY } from "./side-file.ts";

/** How a journal's name ends. Without that, its path is the stem of the game's other files. */
export const ENDING = ".jsonl";

/** For a move that was made this recently, the journal's own time will do as its date. */
const JUST_NOW_MS = 1000;

/** Reads a journal, and uses its summary to tell a file cut short from a write that failed. */
export function readChain(journal: Journal): Chain | undefined {
  // The summary is written second and read first, so it is never ahead of a sound journal.
  const promised = SUMMARY.read(stemOf(journal))?.summary.length;
  const isFirstRead = journal.stamp === "";
  let chain: Chain;
  try {
    chain = journal.read();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw reworded(error, "This game can't be read");
  }
  chain.assertComplete(promised, isFirstRead && journal.hasPartialLine);
  return chain;
}

/** A game's summary. It replays the game only if its file has changed since that was written. */
export function readSummary(stem: string, id: string): GameSummary | undefined {
  const stats = fs.statSync(stem + ENDING, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const old = SUMMARY.read(stem);
  if (old?.stamp === fingerprintOf(stats) && old.summary.id === id) return old.summary;

  const journal = new Journal(stem + ENDING);
  const chain = readChain(journal);
  if (!chain) return undefined;
  const game = restoreGame({ ...chain.header, entries: chain.entries });
  if (game.header.meta.id !== id) throw damaged("its file has been renamed");
  const coming = COMING.read(stem);
  const known = [coming, old].find((file) => file?.summary.length === game.length);
  const summary = known?.summary ?? {
    isRoomCopy: old?.summary.isRoomCopy,
    ...summarize(game, Math.round(stats.mtimeMs)),
    seat: old?.summary.seat,
  };
  if (noteSummary(journal, summary) && coming && known === coming) forgetComing(stem);
  return summary;
}

/** Writes to a journal and then, unless another writer came first, stores its summary. */
export function writeWithSummary(
  journal: Journal,
  summary: GameSummary,
  write: () => boolean,
): boolean {
  const stem = stemOf(journal);
  const hasOwnDates = Math.abs(Date.now() - summary.updatedAt) > JUST_NOW_MS;
  if (hasOwnDates) ifPossible(() => COMING.write(stem, { writer: process.pid, summary }));
  let isOnlyCopy = false;
  try {
    const isWritten = write();
    isOnlyCopy = isWritten && !noteSummary(journal, summary);
    return isWritten;
  } finally {
    if (hasOwnDates && !isOnlyCopy) forgetComing(stem);
  }
}

/** Clears up after killed writers. Call it once each game's summary has been read. */
export function sweepGames(folder: string, names: readonly string[]): void {
  sweepFolder(folder, names);
  const ending = COMING.pathFor("");
  for (const name of names.filter((name) => name.endsWith(ending))) {
    const stem = join(folder, name.slice(0, -ending.length));
    removeIfAbandoned(COMING.pathFor(stem), COMING.read(stem)?.writer);
  }
}

/** False if it couldn't. The moves are safe, and the next listing makes the summary from them. */
function noteSummary(journal: Journal, summary: GameSummary): boolean {
  try {
    if (journal.read().entries.length === summary.length)
      SUMMARY.write(stemOf(journal), { stamp: journal.stamp, summary });
    return true;
  } catch {
    return false;
  }
}

function forgetComing(stem: string): void {
  ifPossible(() => fs.unlinkSync(COMING.pathFor(stem)));
}

function stemOf({ path }: Journal): string {
  return path.slice(0, -ENDING.length);
}
