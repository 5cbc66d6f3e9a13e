import { homedir } from "node:os";
import {
  describeTurnout,
  MAX_ROSTER_SIZE,
  parseRoster,
  type Roster,
} from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import { isSameName, parseName } from "@rattlecup/engine";
import { MAX_NIGHT_PLAYERS } from "@rattlecup/engine/night";
import { readUserFile } from "../../cli/files.ts";

/** Throws a sentence if a list gives no names, and no readings to choose from either. */
export function usable(roster: Roster): Roster {
  if (roster.names.length > 0 || roster.readings) return roster;
  throw new Error(roster.problem ?? "There are no names in it.");
}

/** Reads a file of names. Rejects with a sentence. */
export async function loadRoster(path: string): Promise<Roster> {
  const roster = parseRoster(await readUserFile(path, MAX_ROSTER_SIZE));
  try {
    checkedNames(usable(roster).names);
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
  return roster;
}

/** A path as it is typed, or as a terminal writes it when a file is dropped on the window. */
export function typedPath(text: string): string {
  const quoted = /^(["'])(.*)\1$/.exec(text)?.[2];
  const path = quoted ?? (process.platform === "win32" ? text : text.replace(/\\(.)/g, "$1"));
  return path.replace(/^~(?=[/\\]|$)/, () => homedir());
}

/** The names, tidied. Throws a sentence if one can't be used, or if there are too many. */
export function checkedNames(names: readonly string[]): string[] {
  if (names.length > MAX_NIGHT_PLAYERS) {
    throw new Error(`That makes ${describeTurnout(names.length)}`);
  }
  return names.map(parseName);
}

/** Whether someone else on the list has this name. */
export function isRepeated(names: readonly string[], name: string): boolean {
  return names.filter((other) => isSameName(other, name)).length > 1;
}
