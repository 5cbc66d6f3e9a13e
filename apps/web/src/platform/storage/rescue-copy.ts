import type { GameRecord } from "@rattlecup/engine";
import * as v from "valibot";

const VERSION = 1;

// The one copy of earlier releases has neither a version nor a time.
const copySchema = v.object({
  version: v.optional(v.literal(VERSION)),
  updatedAt: v.optional(v.number()),
  record: v.looseObject({ entries: v.array(v.unknown()) }),
  held: v.array(v.number()),
});

/** A game in `localStorage`, not yet checked by the engine. */
export interface RescueCopy extends v.InferOutput<typeof copySchema> {
  /** Deletes it, unless its tab has written later moves there since it was read. */
  remove(): void;
}

/** The copy under a key, or nothing if it is gone, damaged or of a later release. */
export function readCopy(key: string): RescueCopy | undefined {
  try {
    const text = localStorage.getItem(key) ?? "";
    const remove = (): void => {
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    };
    return { ...v.parse(copySchema, JSON.parse(text)), remove };
  } catch {
    return undefined;
  }
}

/** Writes a copy. False if storage is blocked or full, which leaves the old one as it was. */
export function writeCopy(key: string, record: GameRecord, held: readonly number[]): boolean {
  try {
    const copy = { version: VERSION, updatedAt: Date.now(), record, held };
    localStorage.setItem(key, JSON.stringify(copy));
    return true;
  } catch {
    return false;
  }
}
