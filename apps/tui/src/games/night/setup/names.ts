import { homedir } from "node:os";
import {
  MAX_ROSTER_SIZE,
  type NewList,
  type Reading,
  readList,
  textOfList,
} from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import { readUserBytes } from "../../../platform/storage/files.ts";

/** Throws a sentence if a list can't be read, or has nothing on it. */
export function requireNames(reading: Reading): Reading {
  if (reading.problem) throw new Error(reading.problem);
  if (reading.listed.length > 0) return reading;
  throw new Error("There are no names in it.");
}

/** A file's list, which is the whole of tonight's. Rejects with a sentence if it is no list. */
export async function loadList(path: string): Promise<NewList> {
  const bytes = await readUserBytes(path, MAX_ROSTER_SIZE);
  try {
    const list = await textOfList(bytes);
    requireNames(readList(list));
    return { ...list, isWhole: true };
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}

/** A path as it is typed, or as a terminal writes it when a file is dropped on the window. */
export function typedPath(text: string): string {
  const quoted = /^(["'])(.*)\1$/.exec(text)?.[2];
  const path = quoted ?? (process.platform === "win32" ? text : text.replace(/\\(.)/g, "$1"));
  return path.replace(/^~(?=[/\\]|$)/, () => homedir());
}
