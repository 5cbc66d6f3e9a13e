import { type Backup, backupName } from "@rattlecup/client/backup";
import { fileNameFor } from "@rattlecup/client/storage";
import { type Game, saveGame } from "@rattlecup/engine";
import { writeAt, writeNumbered } from "../../platform/storage/new-file.ts";

/** Writes a game's file, never over a different one, and returns its full path. */
export function exportGame(game: Game, path: string = fileNameFor(game)): string {
  return writeAt(path, saveGame(game));
}

/** Writes a backup likewise. With no path, a day's later backups get numbered names. */
export function exportBackup({ text }: Backup, path?: string): string {
  return path === undefined ? writeNumbered(backupName, text) : writeAt(path, text);
}
