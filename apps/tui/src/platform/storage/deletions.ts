import * as fs from "node:fs";
import { join } from "node:path";
import { writeSmallFile } from "./disk.ts";
import { ifPossible } from "./files.ts";
import { retryIfLocked } from "./retry.ts";

/** Which games were deleted, and when: each has an empty file, so that no open copy brings it back. */
export class Deletions {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, "deleted");
  }

  /** Removes a game's files, having first noted that it was deleted. */
  delete(id: string, paths: readonly string[]): void {
    const note = (): void => writeSmallFile(join(this.#folder, id), "");
    const remove = (): void => {
      for (const path of paths) retryIfLocked(() => fs.rmSync(path, { force: true }));
    };
    try {
      note();
    } catch {
      // On a full disk there is room for the note only once the game has gone.
      remove();
      note();
    }
    remove();
  }

  timeOf(id: string): number | undefined {
    // A folder that can't be read must not stop a write, whose own failure says more.
    return ifPossible(() => fs.statSync(join(this.#folder, id), { throwIfNoEntry: false }))
      ?.mtimeMs;
  }

  forget(id: string): void {
    fs.rmSync(join(this.#folder, id), { force: true });
  }
}
