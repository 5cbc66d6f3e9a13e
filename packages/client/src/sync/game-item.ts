import type { GameRecord } from "@rattlecup/engine";
import { indexSchema } from "@rattlecup/protocol";
import * as v from "valibot";
import { extrasSchema, type SummaryExtras } from "../storage/extras.ts";
import { startOf } from "../storage/ways.ts";
import { printOf } from "./seal.ts";

const START_DIGITS = 16;
const DIGITS_AN_ENTRY = 8;

/**
 * How often the game with each trail has been deleted and brought back, counting both. So an odd
 * number means that it is deleted, and of two numbers the larger is the later. No clock is needed.
 */
export const deletionsSchema = v.record(v.string(), indexSchema);

/** See {@link deletionsSchema}. */
export type Deletions = v.InferOutput<typeof deletionsSchema>;

// The engine checks a record when it is imported. Until then, it only has to have a trail.
const recordSchema = v.custom<GameRecord>((input) =>
  v.is(v.object({ dice: v.object({}), meta: v.object({}), entries: v.array(v.unknown()) }), input),
);

/** What a copy holds for one game: each way that it went, and which were deleted. */
export const gameItemSchema = v.object({
  ways: v.array(v.object({ record: recordSchema, extras: extrasSchema })),
  deletions: deletionsSchema,
});

/** One way that a game went, as far as some device has it. */
export interface Version {
  readonly record: GameRecord;
  readonly extras: SummaryExtras;
  readonly trail: string;
}

/** A hash of a game's start and then of each entry, so it begins with every earlier trail of that game. */
export function trailOf(record: GameRecord): string {
  const steps = record.entries.map((entry) => printOf(entry, DIGITS_AN_ENTRY));
  return printOf(startOf(record), START_DIGITS) + steps.join("");
}

/** Whether two trails have the same start, and then go different ways. */
export function hasParted(one: string, other: string): boolean {
  const isSameStart = one.startsWith(other.slice(0, START_DIGITS));
  return isSameStart && !one.startsWith(other) && !other.startsWith(one);
}

/** The deleted trails that reach at least as far as this one. A game that went further has none. */
export function deletionsOf(trail: string, deletions: Deletions): string[] {
  return Object.entries(deletions).flatMap(([deleted, times]) =>
    times % 2 === 1 && deleted.startsWith(trail) ? deleted : [],
  );
}

/** Two devices' deletions as one. */
export function mergeDeletions(one: Deletions, other: Deletions): Deletions {
  const merged = { ...one };
  for (const [trail, times] of Object.entries(other))
    merged[trail] = Math.max(times, merged[trail] ?? 0);
  return merged;
}

/** Whether one version has all that another has: its entries, and the secret of its fair dice. */
export function includes(whole: Version, part: Version): boolean {
  const hasSecret = ({ record }: Version): boolean => Boolean(Object(record.dice).secret);
  return whole.trail.startsWith(part.trail) && (hasSecret(whole) || !hasSecret(part));
}

/** The versions that no other includes. Of two that are the same, the first stays. */
export function furthest(versions: readonly Version[]): Version[] {
  return versions.reduce<Version[]>((kept, next) => {
    if (kept.some((one) => includes(one, next))) return kept;
    return [...kept.filter((one) => !includes(next, one)), next];
  }, []);
}
