import { join } from "node:path";
import type { Slot } from "@rattlecup/client/backup";
import * as v from "valibot";
import { readSmallFile, writeSmallFile } from "./disk.ts";
import { dataFolder } from "./home.ts";
import { parseLine } from "./seal.ts";

const VERSION = 1;

/** What is remembered for next time, such as who played. Each name has a file of its own. */
export class Settings {
  readonly #folder: string;

  constructor(home: string = dataFolder()) {
    this.#folder = join(home, "settings");
  }

  /** What was stored under a name, or nothing if it is missing or does not fit the schema. */
  read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    const stored = this.#stored(name);
    const parsed = v.safeParse(schema, stored?.value);
    return stored?.version === VERSION && parsed.success ? parsed.output : undefined;
  }

  /** Stores a value if it can. A newer release's file is left as it is. */
  write(name: string, value: unknown): void {
    if (Number(this.#stored(name)?.version) > VERSION) return;
    try {
      writeSmallFile(this.#path(name), JSON.stringify({ version: VERSION, value }));
    } catch {
      // This needs no warning of its own. The next game can't be saved either, and that shows one.
    }
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }

  #stored(name: string): Readonly<Record<string, unknown>> | undefined {
    return parseLine(readSmallFile(this.#path(name)) ?? "")?.value;
  }
}

/** One setting of any shape, as the client's code takes it. */
export function slotIn(settings: Settings, name: string): Slot {
  return {
    get: () => settings.read(name, v.unknown()),
    set: (value) => settings.write(name, value),
  };
}
