import { summarySchema } from "@rattlecup/client/storage";
import * as v from "valibot";
import { isIntact, parseLine, withChecksum } from "./checksum.ts";
import { readSmallFile, writeSmallFile } from "./disk.ts";

const VERSION = 1;

/**
 * A small file beside a game's journal. The game doesn't depend on it, so a damaged one is treated
 * as missing.
 */
class SideFile<Value extends object> {
  readonly #suffix: string;
  readonly #schema: v.GenericSchema<unknown, Value>;

  constructor(suffix: string, schema: v.GenericSchema<unknown, Value>) {
    this.#suffix = suffix;
    this.#schema = schema;
  }

  /** Where it is, given the game's path without an ending. */
  pathFor(stem: string): string {
    return `${stem}.${this.#suffix}.json`;
  }

  read(stem: string): Value | undefined {
    const line = parseLine(readSmallFile(this.pathFor(stem)) ?? "");
    if (line?.value.version !== VERSION || !isIntact(line)) return undefined;
    const parsed = v.safeParse(this.#schema, line.value);
    return parsed.success ? parsed.output : undefined;
  }

  write(stem: string, value: Value): void {
    writeSmallFile(this.pathFor(stem), withChecksum({ version: VERSION, ...value }));
  }
}

/**
 * What lists show of a game. `stamp` is its journal's size and time, which tell whether this is up
 * to date.
 */
export const SUMMARY = new SideFile(
  "summary",
  v.object({ stamp: v.optional(v.string()), summary: summarySchema }),
);

/** The summary of a write that is under way, in case the writer is killed before it stores that. */
export const COMING = new SideFile(
  "coming",
  v.object({ writer: v.number(), summary: summarySchema }),
);

/** The dice that are held. */
export const HOLDS = new SideFile(
  "holds",
  v.object({ at: v.number(), held: v.pipe(v.array(v.number()), v.readonly()) }),
);
