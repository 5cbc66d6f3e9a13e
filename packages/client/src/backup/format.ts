import * as v from "valibot";
import { extrasSchema } from "../storage/extras.ts";

/** What the first line of a backup calls it. docs/storage.md describes the format. */
export const FORMAT = "rattlecup-backup";

/** The version that this release writes. */
export const VERSION = 1;

/** The largest backup, in bytes. A solo game of Yahtzee takes about 4 KB. */
export const MAX_BACKUP_SIZE: number = 256 * 2 ** 20;

/** The longest line of settings, in characters. It has room for all of practice and all house rules. */
export const MAX_SETTINGS_SIZE: number = 2 * 2 ** 20;

/** The longest other line that is not a game, in characters. It bounds what `JSON.parse` can build. */
export const MAX_NOTE_SIZE: number = 64 * 2 ** 10;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The first line. */
export const headerSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  games: whole,
});

/** The line before a game: what a device knows of it besides its record. */
export const aboutSchema = v.object({
  about: v.object({
    id: v.string(),
    ...extrasSchema.entries,
    held: v.optional(v.array(whole)),
  }),
});

/** What a device knows of a game besides its record. */
export type About = v.InferOutput<typeof aboutSchema>["about"];

/** A name for a backup's file, such as `rattlecup-everything-2026-03-14.jsonl`. */
export function backupName(copy = 1, now: Date = new Date()): string {
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  return `rattlecup-everything-${day}${copy > 1 ? `-${copy}` : ""}.jsonl`;
}
