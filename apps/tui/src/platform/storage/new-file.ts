import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createAtomically } from "./disk.ts";
import { reasonOf } from "./files.ts";

/** Writes a file under the first of some numbered names that holds nothing else, and returns its full path. */
export function writeNumbered(nameOf: (copy: number) => string, text: string): string {
  let copy = 1;
  while (!tryWriting(nameOf(copy), text)) copy++;
  return resolve(nameOf(copy));
}

/** Writes a file, never over a different one, and returns its full path. */
export function writeAt(path: string, text: string): string {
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
