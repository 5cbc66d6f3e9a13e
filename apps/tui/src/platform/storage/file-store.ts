import * as fs from "node:fs";
import { join } from "node:path";
import type { GameStore, Holds, Listing, StoredGame } from "@rattlecup/client/storage";
import { type GameSummary, isPrefixOf, summarize } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import {
  type Entry,
  type GameHeader,
  type GameRecord,
  RattlecupError,
  restoreGame,
} from "@rattlecup/engine";
import { type Chain, damaged, openingLines } from "./chain.ts";
import { Deletions } from "./deletions.ts";
import { createAtomically, isMissing, replaceAtomically } from "./disk.ts";
import { reasonOf } from "./files.ts";
import { dataFolder } from "./home.ts";
import { fingerprintOf, Journal } from "./journal.ts";
import { HOLDS, SUMMARY } from "./side-file.ts";

const ENDING = ".jsonl";
const WATCH_MILLISECONDS = 200;

/** The entries of a game from number `at` on. A game that has no file yet brings its header. */
interface Write {
  readonly journal: Journal;
  readonly header?: GameHeader;
  readonly at: number;
  readonly entries: readonly Entry[];
  readonly summary: GameSummary;
}

/**
 * Keeps each game in a journal of its own. The work is done before each method returns, and frames
 * are drawn a moment later, so a move is on the disk before anyone sees it.
 */
export class FileStore implements GameStore {
  readonly #folder: string;
  readonly #deletions: Deletions;
  /** The game in play, kept so that a move need not read it all again. */
  #current: Journal | undefined;
  readonly #unsaved = new Map<string, { readonly write: Write; readonly reason: string }>();

  constructor(home: string = dataFolder()) {
    this.#folder = join(home, "games");
    this.#deletions = new Deletions(home);
  }

  async add({ entries, ...header }: GameRecord, summary: GameSummary): Promise<boolean> {
    const journal = this.#journal(summary.id);
    return this.#save({ journal, header, at: 0, entries, summary }, () =>
      writing(() => {
        this.#deletions.forget(summary.id);
        return createAtomically(journal.path, openingLines(header, entries));
      }),
    );
  }

  async append(at: number, entries: readonly Entry[], summary: GameSummary): Promise<boolean> {
    const journal = this.#journal(summary.id);
    return this.#save(
      { journal, at, entries, summary },
      () => !!this.#load(summary.id, journal) && writing(() => journal.append(at, entries)),
    );
  }

  async replace({ entries, ...header }: GameRecord, summary: GameSummary): Promise<boolean> {
    const path = this.pathOf(summary.id);
    if (!fs.existsSync(path)) return false;
    writing(() => {
      // A summary must never be ahead of its journal, which may be about to get shorter.
      const old = SUMMARY.read(this.#stem(summary.id));
      if (old && old.summary.length > entries.length)
        SUMMARY.write(this.#stem(summary.id), { summary });
      replaceAtomically(path, openingLines(header, entries), { flush: true });
    });
    this.#unsaved.delete(summary.id);
    this.#current = undefined;
    this.#noteSummary(this.#journal(summary.id), summary);
    return true;
  }

  /** For each game whose latest moves could not be written, the reason. */
  unsaved(): string[] {
    return [...this.#unsaved.values()].map(({ reason }) => reason);
  }

  /** Tries each game's failed write once more. It never throws or waits, so it suits an exit. */
  saveAgain(): void {
    for (const { write } of [...this.#unsaved.values()]) {
      try {
        this.#save(write, () => !this.#isDeleted(write) && this.#finish(write));
      } catch {
        // `unsaved` has the reason.
      }
    }
  }

  async read(id: string, from = 0): Promise<StoredGame | undefined> {
    if (from === 0) this.#current = undefined;
    const chain = this.#load(id, this.#journal(id));
    if (!chain) return undefined;
    const holds = HOLDS.read(this.#stem(id));
    return { header: chain.header, entries: chain.entries.slice(from), holds };
  }

  async saveHolds(id: string, holds: Holds): Promise<void> {
    writing(() => HOLDS.write(this.#stem(id), holds));
  }

  async saveSummaries(summaries: readonly GameSummary[]): Promise<void> {
    for (const summary of summaries) {
      // A review can end after its game was deleted.
      if (this.#deletions.timeOf(summary.id) !== undefined) continue;
      const stem = this.#stem(summary.id);
      const old = SUMMARY.read(stem);
      const stamp = old?.summary.length === summary.length ? old.stamp : undefined;
      writing(() => SUMMARY.write(stem, { stamp, summary }));
    }
  }

  async remove(ids: readonly string[]): Promise<void> {
    const stored = new Set(this.ids());
    for (const id of ids.filter((id) => stored.has(id))) {
      const sideFiles = [SUMMARY, HOLDS].map((file) => file.pathFor(this.#stem(id)));
      writing(() => this.#deletions.delete(id, [this.pathOf(id), ...sideFiles]));
      this.#unsaved.delete(id);
    }
  }

  async removedAt(id: string): Promise<number | undefined> {
    return this.#deletions.timeOf(id);
  }

  async summaryOf(id: string): Promise<GameSummary | undefined> {
    return this.#summaryOf(id);
  }

  async list(): Promise<Listing> {
    const summaries: GameSummary[] = [];
    const problems: string[] = [];
    let ids: string[] = [];
    try {
      ids = this.ids();
    } catch (error) {
      problems.push(messageOf(error));
    }
    for (const id of ids) {
      try {
        const summary = this.#summaryOf(id);
        if (summary) summaries.push(summary);
      } catch (error) {
        problems.push(`${this.pathOf(id)}: ${messageOf(error)}`);
      }
    }
    return { summaries, problems };
  }

  /** The id of every stored game, sound or not. */
  ids(): string[] {
    try {
      const names = fs.readdirSync(this.#folder).filter((name) => name.endsWith(ENDING));
      return names.map((name) => name.slice(0, -ENDING.length));
    } catch (error) {
      if (isMissing(error)) return [];
      throw reworded(error, `Can't read ${this.#folder}`);
    }
  }

  /** Where a game's journal is kept. */
  pathOf(id: string): string {
    return this.#stem(id) + ENDING;
  }

  watch(id: string, listener: () => void): () => void {
    // Polling works on every kind of disk, and for files that don't exist yet.
    const paths = [this.pathOf(id), HOLDS.pathFor(this.#stem(id))];
    const options = { interval: WATCH_MILLISECONDS, persistent: false };
    for (const path of paths) fs.watchFile(path, options, listener);
    return () => {
      for (const path of paths) fs.unwatchFile(path, listener);
    };
  }

  #stem(id: string): string {
    return join(this.#folder, id);
  }

  #journal(id: string): Journal {
    const path = this.pathOf(id);
    if (this.#current?.path !== path) this.#current = new Journal(path);
    return this.#current;
  }

  /**
   * Writes moves and, unless another writer came first, their summary. A failure is remembered
   * until a write works.
   */
  #save(write: Write, attempt: () => boolean): boolean {
    const { journal, summary } = write;
    try {
      const isWritten = attempt();
      this.#unsaved.delete(summary.id);
      if (isWritten) this.#noteSummary(journal, summary);
      return isWritten;
    } catch (error) {
      this.#unsaved.set(summary.id, { write, reason: messageOf(error) });
      throw error;
    }
  }

  /** Whether a write's game was deleted. A daily game may have been begun afresh since then. */
  #isDeleted({ header, summary }: Write): boolean {
    const time = this.#deletions.timeOf(summary.id);
    return time !== undefined && (!header || time >= summary.startedAt);
  }

  /** Writes whatever the disk lacks of a failed write, some of which may have landed. */
  #finish({ journal, header, at, entries, summary }: Write): true {
    if (header && writing(() => createAtomically(journal.path, openingLines(header, entries)))) {
      return true;
    }
    const chain = this.#load(summary.id, journal);
    if (!chain) throw new Error("Its file has been removed.");
    const [wanted, landed] = [{ entries }, { entries: chain.entries.slice(at) }];
    if (isPrefixOf(wanted, landed)) return true;
    const { length } = landed.entries;
    const rest = entries.slice(length);
    if (isPrefixOf(landed, wanted) && writing(() => journal.append(at + length, rest))) return true;
    throw new Error("It moved on in another window.");
  }

  /** Reads a journal, and uses its summary to tell a file cut short from a write that failed. */
  #load(id: string, journal: Journal): Chain | undefined {
    // The summary is written second and read first, so it is never ahead of a sound journal.
    const promised = SUMMARY.read(this.#stem(id))?.summary.length;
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

  /** Replays a game only if its file has changed since its summary was written. */
  #summaryOf(id: string): GameSummary | undefined {
    const stem = this.#stem(id);
    const stats = fs.statSync(stem + ENDING, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const old = SUMMARY.read(stem);
    if (old?.stamp === fingerprintOf(stats) && old.summary.id === id) return old.summary;

    const journal = new Journal(stem + ENDING);
    const chain = this.#load(id, journal);
    if (!chain) return undefined;
    const game = restoreGame({ ...chain.header, entries: chain.entries });
    if (game.header.meta.id !== id) throw damaged("its file has been renamed");
    const summary =
      old?.summary.length === game.length
        ? old.summary
        : {
            isRoomCopy: old?.summary.isRoomCopy,
            ...summarize(game, Math.round(stats.mtimeMs)),
            seat: old?.summary.seat,
          };
    this.#noteSummary(journal, summary);
    return summary;
  }

  #noteSummary(journal: Journal, summary: GameSummary): void {
    try {
      if (journal.read().entries.length !== summary.length) return;
      SUMMARY.write(this.#stem(summary.id), { stamp: journal.stamp, summary });
    } catch {
      // The moves are safe, and the next listing makes the summary from them.
    }
  }
}

function writing<Result>(task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw reworded(error, "The data folder can't be written");
  }
}

function reworded(error: unknown, trouble: string): Error {
  return error instanceof RattlecupError ? error : new Error(`${trouble}: ${reasonOf(error)}.`);
}
