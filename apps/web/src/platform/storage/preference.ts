import * as v from "valibot";

/** A small setting that this browser remembers. */
export interface Preference<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
}

/**
 * A setting kept as JSON in `localStorage`. One that is missing or fails its schema reads as the
 * fall-back. Where storage is blocked or full, it lasts until the page is left.
 */
export function preference<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Preference<Value> {
  const key = `rattlecup:1:${name}`;
  let unstored: { value: Value } | undefined;
  return {
    get() {
      if (unstored) return unstored.value;
      try {
        return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ""));
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        unstored = undefined;
      } catch {
        unstored = { value };
      }
    },
  };
}

/** A setting that remembers nothing itself, so that only what was really stored is read back. */
export function storedSlot(
  name: string,
  schema: v.GenericSchema<unknown> = v.unknown(),
): Preference<unknown> {
  const stored = (): Preference<unknown> => preference(name, schema, undefined);
  return { get: () => stored().get(), set: (value) => stored().set(value) };
}
