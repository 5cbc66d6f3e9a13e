import { type AnyGame, loadGame, MAX_RECORD_SIZE } from "@rattlecup/engine";
import { messageOf } from "@rattlecup/table/text";
import { readUserFile } from "./files.ts";

/** Opens a saved game that the user named. Rejects with a sentence that names the file. */
export async function readGameFile(path: string): Promise<AnyGame> {
  const text = await readUserFile(path, MAX_RECORD_SIZE);
  try {
    return loadGame(text);
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}
