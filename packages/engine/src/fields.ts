import leven from "leven";
import { type ErrorCode, quote, RattlecupError } from "./errors.ts";

/** The fields that an object may have. Each has a list of the wrong names that people give it. */
export type Fields = Readonly<Record<string, readonly string[]>>;

/** A sentence about an object's first unknown field, which names the field that was probably meant. */
export function findUnknownField(input: unknown, fields: Fields): string | undefined {
  if (typeof input !== "object" || input === null) return undefined;
  const unknown = Object.keys(input).find((key) => !Object.hasOwn(fields, key));
  if (unknown === undefined) return undefined;
  const names = Object.keys(fields);
  const distanceTo = (name: string): number =>
    fields[name]?.includes(unknown)
      ? 0
      : leven(name.toLowerCase(), unknown.slice(0, 40).toLowerCase());
  const [nearest = ""] = names.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  const advice =
    distanceTo(nearest) <= nearest.length / 3
      ? `Did you mean "${nearest}"?`
      : `The fields are ${names.join(", ")}.`;
  return `There is no field called ${quote(unknown)}. ${advice}`;
}

/** Throws for an option that would otherwise be ignored. */
export function assertFields(input: unknown, fields: Fields, code: ErrorCode): void {
  // A number gets through, because `texts.map(loadGame)` passes an index in place of options.
  const fault =
    typeof input === "string" || typeof input === "function"
      ? `Expected an object, such as { ${Object.keys(fields)[0]} }, but got a ${typeof input}.`
      : findUnknownField(input, fields);
  if (fault) throw new RattlecupError(code, fault);
}
