import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder for a SQLite database, which is removed when the test ends. */
export function databaseFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-rooms-"));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true });
    } catch (error) {
      // libsql holds its file until its statements are collected, and Windows won't remove it then.
      if (process.platform !== "win32") throw error;
    }
  });
  return folder;
}
