import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Backup, backupName } from "@rattlecup/client/backup";
import { fileNameFor } from "@rattlecup/client/storage";
import { type Game, saveGame } from "@rattlecup/engine";
import { createAtomically } from "../../platform/storage/disk.ts";
import { reasonOf } from "../../platform/storage/files.ts";

/** Writes a game's file, never over a different one, and returns its full path. */
export function exportGame(game: Game, path: string = fileNameFor(game)): string {
  return writeAt(path, saveGame(game));
}

/** Writes a backup likewise. With no path, a day's later backups get numbered names. */
export function exportBackup({ text }: Backup, path?: string): string {
  if (path !== undefined) return writeAt(path, text);
  let copy = 1;
  while (!tryWriting(backupName(copy), text)) copy++;
  return resolve(backupName(copy));
}

function writeAt(path: string, text: string): string {
  if (!tryWriting(path, text)) throw new Error(`${path} already exists, and was left as it is.`);
  return resolve(path);
}

function tryWriting(path: string, text: string): boolean {
  try {
    return holds(path, text) || createAtomically(path, text);
  } catch (error) {
    throw new Error(`Can't write ${path}: ${reasonOf(error)}.`);
  }
}

function holds(path: string, text: string): boolean {
  try {
    return statSync(path).size === Buffer.byteLength(text) && readFileSync(path, "utf8") === text;
  } catch {
    return false;
  }
}
