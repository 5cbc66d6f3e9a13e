import { RattlecupError } from "@rattlecup/engine";
import * as v from "valibot";
import type { SettingsStore } from "./store.ts";

/** One thing that a device remembers. docs/storage.md lists them all. */
export interface Setting<Value> {
  /** What it is stored under. */
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The value until one is stored. */
  readonly fallback: Value;
  /** For a value with a `version` field, the latest that this release knows. */
  readonly version?: number;
  /** Finds the value where an earlier release kept it. It is asked until one is stored by name. */
  readonly migrate?: (read: (name: string) => unknown) => unknown;
}

/** What a device has for a setting. It has neither field if nothing is stored. */
export interface StoredSetting<Value> {
  readonly value?: Value;
  readonly fault?: "damaged" | "too-new";
}

/** A device's settings. No method throws, and none loses what it can't read. */
export class Settings {
  readonly #store: SettingsStore;
  /** Values that the store did not take. They last as long as the program does. */
  readonly #unsaved = new Map<string, unknown>();

  constructor(store: SettingsStore) {
    this.#store = store;
  }

  /** The latest value, or else the setting's fallback. */
  get<Value>(setting: Setting<Value>): Value {
    const unsaved = this.#unsaved.get(setting.name) as Value | undefined;
    return unsaved ?? this.stored(setting).value ?? setting.fallback;
  }

  /** What the store has just now. */
  stored<Value>({ name, schema, version, migrate }: Setting<Value>): StoredSetting<Value> {
    try {
      const input = this.#store.read(name) ?? migrate?.((earlier) => this.#store.read(earlier));
      if (input === undefined) return {};
      if (version !== undefined && Object(input).version > version) return { fault: "too-new" };
      return { value: v.parse(schema, input) };
    } catch (error) {
      const isTooNew = error instanceof RattlecupError && error.code === "too-new";
      return { fault: isTooNew ? "too-new" : "damaged" };
    }
  }

  /**
   * For a setting with a version, a mark that changes whenever a value is saved where none could be
   * read. Such a value knows nothing of the ones before it, so it must not replace them elsewhere.
   */
  originOf({ name }: Setting<unknown>): number {
    return this.get(originSetting(name));
  }

  /**
   * Changes a setting, and says whether that is saved. A damaged value is set aside first, and a
   * later release's is left in place.
   */
  set<Value>(setting: Setting<Value>, value: NoInfer<Value>): boolean {
    const checked = checkSetting(setting, value);
    if (checked === undefined) return false;
    const isSaved = this.#save(setting, checked);
    if (isSaved) this.#unsaved.delete(setting.name);
    else this.#unsaved.set(setting.name, checked);
    return isSaved;
  }

  /** Sets a setting to a change of its latest value. */
  update<Value>(setting: Setting<Value>, change: (value: Value) => NoInfer<Value>): boolean {
    return this.set(setting, change(this.get(setting)));
  }

  #save<Value>(setting: Setting<Value>, value: Value): boolean {
    const { fault, value: old } = this.stored(setting);
    if (fault === "too-new") return false;
    try {
      if (fault === "damaged") this.#store.setAside(setting.name);
      if (setting.version && old === undefined)
        this.#store.write(originSetting(setting.name).name, Math.random());
      this.#store.write(setting.name, value);
      return true;
    } catch {
      return false;
    }
  }
}

function originSetting(name: string): Setting<number> {
  return { name: `${name}.origin`, schema: v.number(), fallback: 0 };
}

/** The input as a value of that setting, or nothing if it is not one. */
export function checkSetting<Value>({ schema }: Setting<Value>, input: unknown): Value | undefined {
  try {
    return v.parse(schema, input);
  } catch {
    return undefined;
  }
}

/** The fields of an earlier release's value, for a migration. It has none if nothing was stored. */
export function fieldsOf(stored: unknown): Readonly<Record<string, unknown>> {
  return Object(stored);
}
