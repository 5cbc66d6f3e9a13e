import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { codeOf } from "../cli/files.ts";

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
  const file = fs.openSync(path, flags);
  try {
    return task(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Makes a file that appears whole or not at all. False if the name is taken. */
export function createWhole(path: string, text: string): boolean {
  fs.mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(draft, text, { flush: true });
    try {
      fs.linkSync(draft, path);
    } catch {
      // Either the name is taken, which this finds too, or the disk has no hard links.
      fs.copyFileSync(draft, path, fs.constants.COPYFILE_EXCL);
    }
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Replaces a small file in one step. A power cut may lose it, so it holds no moves. */
export function writeSmallFile(path: string, text: string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, `${text}\n`, { fsync: false });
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
