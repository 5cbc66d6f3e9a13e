import { homedir } from "node:os";
import {
  MAX_ROSTER_SIZE,
  parseRoster,
  type Roster,
  textOfList,
} from "@rattlecup/client/games/night";
import { messageOf, quoted } from "@rattlecup/client/text";
import { readUserBytes } from "../../../platform/storage/files.ts";
import { clip } from "../../../platform/terminal/fit.ts";

/** Throws a sentence if a list gives no people, and no columns to choose from either. */
export function requireNames(roster: Roster): Roster {
  if (roster.problem) throw new Error(roster.problem);
  if (roster.guests.length > 0 || roster.choices) return roster;
  throw new Error("There are no names in it.");
}

/** A file's list as text. Rejects with a sentence if it is no list. */
export async function loadList(path: string): Promise<string> {
  const bytes = await readUserBytes(path, MAX_ROSTER_SIZE);
  try {
    const text = await textOfList(bytes);
    requireNames(parseRoster(text));
    return text;
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}

/** The list that `--roster` and `--column` name. Where it would have to ask, it lists the columns. */
export async function loadRoster(path: string, column: string | undefined): Promise<Roster> {
  const roster = parseRoster(await loadList(path), column);
  if (roster.column !== undefined) return roster;
  const choices = (roster.choices ?? []).map(
    ({ value, label, samples: [sample] }) =>
      `${value} for ${quoted(label)}${sample ? ` (${clip(sample, 24)})` : ""}`,
  );
  const doubt = roster.problem ?? "It isn't clear which column holds the names.";
  const advice = choices.length > 0 ? ` Give --column a heading, or ${choices.join("; ")}.` : "";
  throw new Error(`${path}: ${doubt}${advice}`);
}

/** A path as it is typed, or as a terminal writes it when a file is dropped on the window. */
export function typedPath(text: string): string {
  const quoted = /^(["'])(.*)\1$/.exec(text)?.[2];
  const path = quoted ?? (process.platform === "win32" ? text : text.replace(/\\(.)/g, "$1"));
  return path.replace(/^~(?=[/\\]|$)/, () => homedir());
}
