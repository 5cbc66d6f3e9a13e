import { messageOf } from "@rattlecup/client/text";
import { loadGame, MAX_RECORD_SIZE, restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { Chain, isJournal } from "../storage/chain.ts";
import { readUserFile } from "../storage/files.ts";
import { SUMMARY } from "../storage/side-file.ts";

/** Opens a saved game or a journal that the user named. Rejects with a sentence that names it. */
export async function readGameFile(path: string): Promise<PlayedGame> {
  return gameIn(await readUserFile(path, MAX_RECORD_SIZE), path);
}

/** Like {@link readGameFile}, for a file that has been read. */
export function gameIn(text: string, path: string): PlayedGame {
  try {
    return isJournal(text) ? loadJournal(text, path) : loadGame(text);
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}

function loadJournal(text: string, path: string): PlayedGame {
  const [first = "", ...lines] = text.trim().split("\n");
  const chain = new Chain(first);
  let hasPartialLine = false;
  for (const line of lines) hasPartialLine = !chain.take(line);
  chain.assertComplete(SUMMARY.read(path.replace(/\.jsonl$/, ""))?.summary.length, hasPartialLine);
  return restoreGame({ ...chain.header, entries: chain.entries });
}
