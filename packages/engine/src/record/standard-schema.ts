import type * as v from "valibot";
import { CONTROL_CHARACTERS, quote, RattlecupError } from "../errors.ts";
import { type Parsed, parse } from "./parse.ts";

const MAX_FAULT_LENGTH = 300;

/** A schema from any library that follows Standard Schema, such as Zod, Valibot or ArkType. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly vendor: string;
    readonly validate: (input: unknown) => unknown;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

interface Result<Output> {
  readonly value: Output;
  readonly issues?: readonly { readonly message: string; readonly path?: readonly unknown[] }[];
}

/** Checks input against any library's schema. The value is a copy, which a record can hold. */
export function parseWith<Output>(
  schema: StandardSchema<unknown, Output>,
  input: unknown,
): Parsed<Output> {
  const { vendor, validate } = schema["~standard"];
  // Valibot lets us word its faults ourselves.
  if (vendor === "valibot" && !Object(schema).async)
    return parse(schema as v.GenericSchema<unknown, Output>, input);
  const copy = asJson(input);
  if (!copy.ok) return copy;
  const result = validate(copy.value) as Result<Output> | Promise<unknown>;
  if (result instanceof Promise)
    throw new RattlecupError("invalid-setup", "A game's schemas can't be asynchronous.");
  const [issue] = result.issues ?? [];
  if (!issue) return { ok: true, value: result.value };
  const path = issue.path?.map((step) => String(Object(step).key ?? step)).join(".");
  const message = issue.message.slice(0, MAX_FAULT_LENGTH).replace(CONTROL_CHARACTERS, " ");
  return { ok: false, fault: path ? `The field ${quote(path)} is wrong: ${message}` : message };
}

/** Input as it would come back from a saved game. */
export function asJson(input: unknown): Parsed<unknown> {
  try {
    return { ok: true, value: JSON.parse(JSON.stringify(input)) };
  } catch {
    return { ok: false, fault: `Expected plain data that JSON can hold, but got ${quote(input)}.` };
  }
}
