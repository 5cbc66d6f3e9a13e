import { loadGame, RattlecupError } from "@rattlecup/engine";
import * as v from "valibot";
import type { Settings } from "../settings/settings.ts";
import { type Imported, importGame } from "../storage/files.ts";
import type { GameStore } from "../storage/store.ts";
import { idOf } from "../storage/summary.ts";
import { count, messageOf } from "../text/words.ts";
import {
  type About,
  aboutSchema,
  headerSchema,
  MAX_NOTE_SIZE,
  MAX_SETTINGS_SIZE,
  VERSION,
} from "./format.ts";
import { importSettings, type SettingsReport } from "./transfer-settings.ts";

/** After this many bad lines, the rest of a file is not worth the wait. */
const MAX_PROBLEMS = 1000;
const NOTE_START = /^\{\s*"(about|settings)"/;
const noteSchema = v.union([
  aboutSchema,
  v.object({ settings: v.record(v.string(), v.unknown()) }),
]);

/** What an import of a backup did. */
export interface Restored extends SettingsReport {
  /** How many games had each outcome. Those that were kept beside another count as added. */
  readonly games: Record<Imported["outcome"], number>;
  /** How many of the added games went another way than the stored game with their id. */
  forked: number;
}

/**
 * Brings in a backup's games and settings, and overwrites none. It rejects only if the first line
 * is wrong, when nothing has changed: any later fault is among the problems that it reports.
 */
export async function readBackup(
  lines: Iterable<string>,
  store: GameStore,
  settings: Settings,
  onProgress?: (games: number) => void,
): Promise<Restored> {
  const games = { added: 0, updated: 0, "already-here": 0 };
  const report: Restored = { games, forked: 0, taken: [], differences: [], problems: [] };
  let promised: number | undefined;
  let seen = 0;
  let about: About | undefined;
  let hasSettings = false;

  async function take(line: string): Promise<void> {
    const [, kind] = NOTE_START.exec(line) ?? [];
    if (!kind) {
      seen++;
      onProgress?.(seen);
      return importLine(line, about, store, report);
    }
    const limit = kind === "settings" && !hasSettings ? MAX_SETTINGS_SIZE : MAX_NOTE_SIZE;
    const note = v.safeParse(noteSchema, parseNote(line, limit));
    if (!note.success) report.problems.push(`A line before game ${seen + 1} is damaged.`);
    else if ("about" in note.output) about = note.output.about;
    else if (!hasSettings) {
      hasSettings = true;
      const { problems, ...outcome } = importSettings(settings, note.output.settings);
      Object.assign(report, outcome).problems.push(...problems);
    }
  }

  try {
    for (const line of lines) {
      if (promised === undefined) promised = gamesPromisedBy(line);
      else {
        await take(line).catch((error: unknown) => {
          // Any other error is the store's, and would meet every game after this one too.
          if (!(error instanceof RattlecupError)) throw error;
          report.problems.push(`Game ${seen} was left out. ${error.message}`);
        });
      }
      if (report.problems.length >= MAX_PROBLEMS) throw new Error("Too much of it is damaged.");
    }
    if (promised !== undefined && seen < promised) {
      const missing = `${promised - seen} of its ${count(promised, "game")}`;
      report.problems.unshift(`The file was cut short: it lacks ${missing}.`);
    }
  } catch (error) {
    if (promised === undefined) throw error;
    report.problems.unshift(`${messageOf(error)} The rest of the file was not read.`);
  }
  return report;
}

function gamesPromisedBy(line: string): number {
  const header = parseNote(line);
  if (v.is(headerSchema, header)) return header.games;
  if (v.is(v.object({ version: v.number() }), header) && header.version > VERSION) {
    const message = `This file is too new: version ${header.version} needs a newer Rattlecup.`;
    throw new RattlecupError("too-new", message);
  }
  const message = "This file is damaged or was reformatted: its first line can't be read.";
  throw new RattlecupError("damaged", message);
}

function parseNote(line: string, limit = MAX_NOTE_SIZE): unknown {
  try {
    return line.length > limit ? undefined : JSON.parse(line);
  } catch {
    return undefined;
  }
}

async function importLine(
  line: string,
  lastAbout: About | undefined,
  store: GameStore,
  report: Restored,
): Promise<void> {
  const original = loadGame(line);
  const { id } = original.header.meta;
  const about = lastAbout?.id === id ? lastAbout : undefined;
  const { game, outcome, isBeside } = await importGame(store, original, about);
  report.games[outcome]++;
  if (isBeside) report.forked++;
  if (outcome !== "already-here" && about?.held) {
    await store.saveHolds(idOf(game), { at: game.length, held: about.held });
  }
}
