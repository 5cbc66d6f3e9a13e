import * as fs from "node:fs";
import { basename, join } from "node:path";
import type { GameStore, GameSummary, Holds, Listing, StoredGame } from "@rattlecup/client/storage";
import { isPrefixOf } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import type { Entry, GameHeader, GameRecord } from "@rattlecup/engine";
import { openingLines } from "./chain.ts";
import { Deletions } from "./deletions.ts";
import { createAtomically, isMissing, replaceAtomically } from "./disk.ts";
import { reworded, writing } from "./faults.ts";
import { ifPossible } from "./files.ts";
import { dataFolder } from "./home.ts";
import { Journal } from "./journal.ts";
import { FileLedger } from "./ledger.ts";
import { COMING, HOLDS, SUMMARY } from "./side-file.ts";
import { ENDING, readChain, readSummary, sweepGames, writeWithSummary } from "./summaries.ts";

const WATCH_MILLISECONDS = 200;
const CHANGED = "Its saved copy was changed by something else.";

/** The entries of a game from number `at` on. A game that has no file yet brings its header. */
interface Write {
  readonly journal: Journal;
  readonly header?: GameHeader;
  readonly at: number;
  readonly entries: readonly Entry[];
  readonly summary: GameSummary;
}

/** Why something of a game is not on the disk, and how to try once more. */
interface Failure {
  readonly reason: string;
  readonly retry: () => unknown;
  readonly isOnlyHolds?: boolean;
}

/**
 * Keeps each game in a journal of its own. The work is done before each method returns, and frames
 * are drawn a moment later, so a move is on the disk before anyone sees it.
 */
export class FileStore implements GameStore {
  readonly #folder: string;
  readonly #deletions: Deletions;
  readonly #ledger: FileLedger;
  /** The game in play, kept so that a move need not read it all again. */
  #current: Journal | undefined;
  readonly #unsaved = new Map<string, Failure>();

  constructor(home: string = dataFolder()) {
    this.#folder = join(home, "games");
    this.#deletions = new Deletions(home);
    this.#ledger = new FileLedger(home);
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
    const write = { journal, at, entries, summary };
    let length = at;
    const isWritten = this.#save(write, () => {
      const chain = readChain(journal);
      length = chain?.entries.length ?? at;
      return !!chain && writing(() => journal.append(at, entries));
    });
    // Moves that lost a race give way to the winner's, but these have nothing to follow on from.
    if (length < at) this.#noteFailure(write, CHANGED);
    else if (!isWritten) this.#unsaved.delete(summary.id);
    return isWritten;
  }

  async replace(record: GameRecord, summary: GameSummary): Promise<boolean> {
    return this.#replace(record, summary);
  }

  /** For each game whose latest moves or held dice could not be written, the reason. */
  unsaved(): string[] {
    return [...this.#unsaved.values()].map(({ reason }) => reason);
  }

  /** Tries each game's failed write once more. It never throws or waits, so it suits an exit. */
  saveAgain(): void {
    for (const { retry } of [...this.#unsaved.values()]) ifPossible(retry);
  }

  async read(id: string, from = 0): Promise<StoredGame | undefined> {
    if (from === 0) this.#current = undefined;
    const chain = readChain(this.#journal(id));
    if (!chain) return undefined;
    const holds = HOLDS.read(this.#stem(id));
    return { header: chain.header, entries: chain.entries.slice(from), holds };
  }

  async saveHolds(id: string, holds: Holds): Promise<void> {
    this.#saveHolds(id, holds);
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

  async remove(ids: readonly string[], at?: number): Promise<void> {
    for (const id of ids) {
      const path = this.pathOf(id);
      if (basename(id) !== id || !ifPossible(() => fs.lstatSync(path))) continue;
      if (at !== undefined && readChain(this.#journal(id))?.entries.length !== at) continue;
      const sideFiles = [SUMMARY, HOLDS, COMING].map((file) => file.pathFor(this.#stem(id)));
      this.#ledger.changing(id, () =>
        writing(() => this.#deletions.delete(id, [path, ...sideFiles])),
      );
      this.#unsaved.delete(id);
    }
  }

  async removedAt(id: string): Promise<number | undefined> {
    return this.#deletions.timeOf(id);
  }

  async summaryOf(id: string): Promise<GameSummary | undefined> {
    return readSummary(this.#stem(id), id);
  }

  async list(): Promise<Listing> {
    const summaries: GameSummary[] = [];
    const problems: string[] = [];
    let names: string[] = [];
    try {
      names = this.#names();
    } catch (error) {
      problems.push(messageOf(error));
    }
    for (const id of idsAmong(names)) {
      try {
        const summary = readSummary(this.#stem(id), id);
        if (summary) summaries.push(summary);
      } catch (error) {
        problems.push(`${this.pathOf(id)}: ${messageOf(error)}`);
      }
    }
    sweepGames(this.#folder, names);
    return { summaries, problems };
  }

  /** The id of every stored game, sound or not. */
  ids(): string[] {
    return idsAmong(this.#names());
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

  #names(): string[] {
    try {
      return fs.readdirSync(this.#folder);
    } catch (error) {
      if (isMissing(error)) return [];
      throw reworded(error, `Can't read ${this.#folder}`);
    }
  }

  #stem(id: string): string {
    return join(this.#folder, id);
  }

  #journal(id: string): Journal {
    const path = this.pathOf(id);
    if (this.#current?.path !== path) this.#current = new Journal(path);
    return this.#current;
  }

  /** Writes moves and their summary. A failure is remembered until a write works. */
  #save(write: Write, attempt: () => boolean, retry?: () => unknown): boolean {
    const { journal, summary } = write;
    try {
      const isWritten = this.#ledger.changing(summary.id, () =>
        writeWithSummary(journal, summary, attempt),
      );
      if (isWritten) this.#unsaved.delete(summary.id);
      return isWritten;
    } catch (error) {
      this.#noteFailure(write, messageOf(error), retry);
      throw error;
    }
  }

  #noteFailure(
    write: Write,
    reason: string,
    again: () => unknown = () => this.#save(write, () => this.#finish(write)),
  ): void {
    const { id } = write.summary;
    const retry = (): unknown => (this.#isDeleted(write) ? this.#unsaved.delete(id) : again());
    this.#unsaved.set(id, { reason, retry });
  }

  #replace(record: GameRecord, summary: GameSummary): boolean {
    const { entries, ...header } = record;
    const [stem, journal] = [this.#stem(summary.id), new Journal(this.pathOf(summary.id))];
    if (!fs.existsSync(journal.path)) return false;
    this.#current = undefined;
    const attempt = (): true => {
      // A summary must never be ahead of its journal, which may be about to get shorter.
      if ((SUMMARY.read(stem)?.summary.length ?? 0) > entries.length)
        SUMMARY.write(stem, { summary });
      replaceAtomically(journal.path, openingLines(header, entries), { flush: true });
      return true;
    };
    const retry = (): boolean => this.#replace(record, summary);
    return this.#save({ journal, at: 0, entries, summary }, () => writing(attempt), retry);
  }

  #saveHolds(id: string, holds: Holds): void {
    const hasMoves = this.#unsaved.get(id)?.isOnlyHolds ?? !this.#unsaved.has(id);
    try {
      writing(() => HOLDS.write(this.#stem(id), holds));
      if (hasMoves) this.#unsaved.delete(id);
    } catch (error) {
      const retry = (): unknown =>
        this.#deletions.timeOf(id) ? this.#unsaved.delete(id) : this.#saveHolds(id, holds);
      if (hasMoves) this.#unsaved.set(id, { reason: messageOf(error), retry, isOnlyHolds: true });
      throw error;
    }
  }

  /** Whether a write's game was deleted. A daily game may have been begun afresh since then. */
  #isDeleted({ header, summary }: Write): boolean {
    const time = this.#deletions.timeOf(summary.id);
    return time !== undefined && (!header || time >= summary.startedAt);
  }

  /** Writes whatever the disk lacks of a failed write, some of which may have landed. */
  #finish({ journal, header, at, entries }: Write): true {
    if (header && writing(() => createAtomically(journal.path, openingLines(header, entries)))) {
      return true;
    }
    const chain = readChain(journal);
    if (!chain) throw new Error("Its file has been removed.");
    if (chain.entries.length < at) throw new Error(CHANGED);
    const [wanted, landed] = [{ entries }, { entries: chain.entries.slice(at) }];
    if (isPrefixOf(wanted, landed)) return true;
    const { length } = landed.entries;
    const rest = entries.slice(length);
    if (isPrefixOf(landed, wanted) && writing(() => journal.append(at + length, rest))) return true;
    throw new Error("It moved on in another window.");
  }
}

function idsAmong(names: readonly string[]): string[] {
  return names.filter((name) => name.endsWith(ENDING)).map((name) => name.slice(0, -ENDING.length));
}
