import { resolve } from "node:path";
import { fileNameFor } from "@rattlecup/client/storage";
import { type Game, saveGame } from "@rattlecup/engine";
import { reasonOf } from "../cli/files.ts";
import { createWhole, readSmallFile } from "../storage/disk.ts";

/** Writes a game's file, never over a different one, and returns its full path. */
export function exportGame(game: Game, path: string = fileNameFor(game)): string {
  const text = saveGame(game);
  let isWritten: boolean;
  try {
    isWritten = createWhole(path, text) || readSmallFile(path) === text;
  } catch (error) {
    throw new Error(`Can't write ${path}: ${reasonOf(error)}.`);
  }
  if (!isWritten) throw new Error(`${path} already exists, and was left as it is.`);
  return resolve(path);
}
