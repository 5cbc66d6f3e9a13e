import * as fs from "node:fs";
import { type Game, loadGame, MAX_RECORD_SIZE, saveGame } from "@rattlecup/engine";
import { readUserFile, reasonOf } from "../storage/files.ts";

/** Rejects with a sentence unless {@link saveOver} could write here. It leaves nothing behind. */
export async function checkSavePath(path: string): Promise<void> {
  const stats = writing(path, () => fs.statSync(path, { throwIfNoEntry: false }));
  if (stats?.isFile() && stats.size > 0) {
    try {
      loadGame(await readUserFile(path, MAX_RECORD_SIZE));
    } catch {
      throw new Error(`${path} already exists and is not a saved game, so it was left as it is.`);
    }
  }
  writing(path, () => {
    fs.appendFileSync(path, "");
    // The path may be a link to a file that did not exist, and the link must stay.
    if (!stats) fs.rmSync(fs.realpathSync(path));
  });
}

/** Writes a game to a new file, or over an empty one or another saved game. */
export async function saveOver(path: string, game: Game): Promise<void> {
  await checkSavePath(path);
  writing(path, () => fs.writeFileSync(path, saveGame(game)));
}

/** Opens a new or empty file for totals. Each is written at once, so that Ctrl-C loses none. */
export function openTotals(path: string): { add(total: number): void; close(): void } {
  const file = writing(path, () => fs.openSync(path, "a"));
  const close = (): void => writing(path, () => fs.closeSync(file));
  const stats = fs.fstatSync(file);
  if (stats.isFile() && stats.size > 0) {
    close();
    throw new Error(`${path} already exists and is not empty, so it was left as it is.`);
  }
  return { add: (total) => writing(path, () => fs.writeFileSync(file, `${total}\n`)), close };
}

function writing<Result>(path: string, task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw new Error(`Can't write ${path}: ${reasonOf(error)}.`);
  }
}
