import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { MEMBERSHIP, type Settings } from "@rattlecup/client/settings";
import { gameLabel } from "@rattlecup/client/storage";
import type { Ledger } from "@rattlecup/client/sync";
import { isMissing, readSmallFile, writeSmallFile } from "./disk.ts";
import { reworded, writing } from "./faults.ts";
import { ifPossible } from "./files.ts";
import { temporaryFor } from "./leftovers.ts";
import { retryIfLocked } from "./retry.ts";
import { fileSettings } from "./settings.ts";

const VERSION = 1;
const LABEL = /^[\w-]+$/;

/** The marks and notes about a sealed copy, a small file each. Several processes may use them at once. */
export class FileLedger implements Ledger {
  readonly #marks: string;
  readonly #notes: string;
  readonly #settings: Settings;

  constructor(home: string) {
    this.#marks = join(home, "sync", "unsent");
    this.#notes = join(home, "sync", "notes");
    this.#settings = fileSettings(home);
  }

  /**
   * Runs a change to a game. On a joined terminal it marks the game before, in case of a kill, and
   * after, in case another process sent the game in between.
   */
  changing<Result>(id: string, change: () => Result): Result {
    const mark = (): void => {
      try {
        if (this.#settings.get(MEMBERSHIP).copy) this.#mark(gameLabel(id));
      } catch {
        // Without its cursor, the next sync compares everything. Removing that needs no room.
        ifPossible(() => fs.unlinkSync(this.#notePath("cursor")));
      }
    };
    mark();
    try {
      return change();
    } finally {
      mark();
    }
  }

  async unsent(): Promise<string[]> {
    return labelsIn(this.#marks);
  }

  async mark(labels: readonly string[]): Promise<void> {
    for (const label of labels) {
      writing(() => this.#mark(label));
      await nextTurn();
    }
  }

  async markOf(label: string): Promise<string | undefined> {
    // Files are read without waiting, so a long sync would otherwise keep keys and frames out.
    await nextTurn();
    return readSmallFile(join(this.#marks, label));
  }

  async unmark(label: string, mark: string): Promise<void> {
    const path = join(this.#marks, label);
    if (readSmallFile(path) !== mark) return;
    // Another process may mark it again just now, so it is moved away and then looked at once more.
    const taken = temporaryFor(path);
    ifPossible(() => {
      retryIfLocked(() => fs.renameSync(path, taken));
      if (readSmallFile(taken) === mark) fs.unlinkSync(taken);
      else fs.renameSync(taken, path);
    });
  }

  async noted(): Promise<string[]> {
    return labelsIn(this.#notes, ".json");
  }

  async read(label: string): Promise<unknown> {
    const file = ifPossible(() => JSON.parse(readSmallFile(this.#notePath(label)) ?? ""));
    return file?.version === VERSION ? file.note : undefined;
  }

  async write(label: string, note: object): Promise<void> {
    const text = JSON.stringify({ version: VERSION, note });
    writing(() => writeSmallFile(this.#notePath(label), text));
  }

  /** A mark that is half written is still a new one, so it needs no temporary file. */
  #mark(label: string): void {
    fs.mkdirSync(this.#marks, { recursive: true });
    retryIfLocked(() => fs.writeFileSync(join(this.#marks, label), randomUUID()));
  }

  #notePath(label: string): string {
    return join(this.#notes, `${label}.json`);
  }
}

function labelsIn(folder: string, ending = ""): string[] {
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => name.slice(0, name.length - ending.length))
      .filter((label) => LABEL.test(label));
  } catch (error) {
    if (isMissing(error)) return [];
    throw reworded(error, `Can't read ${folder}`);
  }
}
