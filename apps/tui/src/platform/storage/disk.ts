import * as fs from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "./files.ts";
import { temporaryFor } from "./leftovers.ts";
import { retryIfLocked } from "./retry.ts";

/** A new file's permissions, and whether it is synced before it takes its name. */
export interface WriteOptions {
  readonly mode?: number;
  readonly flush?: boolean;
}

const MAX_SMALL_FILE = 2 ** 20;

/** Whether an error says only that there is no such file. */
export function isMissing(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

/** Runs a task on an open file, and closes it. */
export function withFile<Result>(
  path: string,
  flags: number | string,
  task: (file: number) => Result,
): Result {
  const file = retryIfLocked(() => fs.openSync(path, flags));
  try {
    return task(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Makes a file that appears whole or not at all, and outlasts a power cut. False if it exists. */
export function createAtomically(path: string, text: string): boolean {
  makeFolder(dirname(path));
  try {
    withTempFile(path, text, { flush: true }, (temporary) => {
      try {
        retryIfLocked(() => fs.linkSync(temporary, path));
      } catch {
        // Linking failed because the name is taken or the disk has no hard links. This also fails
        // if the name is taken.
        retryIfLocked(() => fs.copyFileSync(temporary, path, fs.constants.COPYFILE_EXCL));
        withFile(path, "r+", fs.fsyncSync);
      }
    });
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
  syncFolder(dirname(path));
  return true;
}

/** Replaces a file in one step. It keeps its permissions, and a link to it stays a link. */
export function replaceAtomically(path: string, text: string, options: WriteOptions = {}): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(path) : path;
  withTempFile(target, text, { mode: old?.mode, ...options }, (temporary) =>
    retryIfLocked(() => fs.renameSync(temporary, target)),
  );
}

/** Replaces a small file in one step. A power cut may lose it, so it holds no moves. */
export function writeSmallFile(path: string, text: string, options?: WriteOptions): void {
  makeFolder(dirname(path));
  replaceAtomically(path, `${text}\n`, options);
}

/** A small file's text, or nothing if it is missing, unreadable or not small. */
export function readSmallFile(path: string): string | undefined {
  try {
    const stats = fs.statSync(path);
    return stats.isFile() && stats.size <= MAX_SMALL_FILE
      ? fs.readFileSync(path, "utf8")
      : undefined;
  } catch {
    return undefined;
  }
}

function withTempFile(
  path: string,
  text: string,
  options: WriteOptions,
  publish: (temporary: string) => void,
): void {
  const temporary = temporaryFor(path);
  try {
    fs.writeFileSync(temporary, text, options);
    publish(temporary);
  } finally {
    try {
      retryIfLocked(() => fs.unlinkSync(temporary));
    } catch {
      // It has been renamed, or else it stays behind until it is swept up.
    }
  }
}

function makeFolder(folder: string): void {
  if (fs.existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  // Recursive only so that another window may have made it first.
  fs.mkdirSync(folder, { recursive: true });
  syncFolder(dirname(folder));
}

/** A new name is only as safe as the folder that lists it. */
function syncFolder(folder: string): void {
  try {
    withFile(folder, "r", fs.fsyncSync);
  } catch {
    // Windows and some network disks can't sync a folder.
  }
}
