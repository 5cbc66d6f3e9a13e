import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { codeOf, ifPossible } from "./files.ts";

/** A temporary file's name has its writer's process id, unless an earlier release made it. */
const TEMPORARY = /\.(?:(\d+)_)?[\da-f-]{36}\.tmp$/;
/** No write takes this long. */
const ABANDONED_AFTER_MS = 60_000;
const FOLDERS = ["settings", "seats", "deleted", "sync/notes", "sync/unsent"];

/** A name for a file that is about to take another's place. */
export function temporaryFor(path: string): string {
  return `${path}.${process.pid}_${randomUUID()}.tmp`;
}

/** Removes the temporary files that killed writers left among these files of a folder. */
export function sweepFolder(folder: string, names: readonly string[]): void {
  for (const name of names) {
    const found = name.endsWith(".tmp") && TEMPORARY.exec(name);
    if (found) removeIfAbandoned(join(folder, name), found[1] ? Number(found[1]) : undefined);
  }
}

/** Removes a file that was to last only for a moment, unless that process may still need it. */
export function removeIfAbandoned(path: string, writer: number | undefined): void {
  const isOld = (): boolean => Date.now() - fs.statSync(path).mtimeMs > ABANDONED_AFTER_MS;
  ifPossible(() => (hasEnded(writer) || isOld()) && fs.unlinkSync(path));
}

/** Sweeps all of a data folder but its games, which are swept whenever they are listed. */
export function sweepHome(home: string): void {
  for (const folder of FOLDERS.map((name) => join(home, name)))
    sweepFolder(folder, ifPossible(() => fs.readdirSync(folder)) ?? []);
}

function hasEnded(processId: number | undefined): boolean {
  try {
    // Signal 0 only asks whether there is such a process.
    return processId !== undefined && !process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
