import * as v from "valibot";
import { type ErrorCode, quote, RattlecupError } from "../errors.ts";

/** A checked value, or a sentence that says what was wrong with the input. */
export type Parsed<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: string };

/** Checks input against a schema. The value is a copy, so the caller's object is never shared. */
export function parse<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
): Parsed<Value> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: NO_MESSAGE });
  if (result.success) return { ok: true, value: result.output };
  const [issue] = result.issues;
  return { ok: false, fault: issue.message === NO_MESSAGE ? describe(issue) : issue.message };
}

/** Like {@link parse}, but throws an error with the given code. */
export function parseOrThrow<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  code: ErrorCode,
): Value {
  return valueOrThrow(parse(schema, input), code);
}

/** A checked value, or else an error with the given code. */
export function valueOrThrow<Value>(parsed: Parsed<Value>, code: ErrorCode): Value {
  if (!parsed.ok) throw new RattlecupError(code, parsed.fault);
  return parsed.value;
}

/** One of a few words, with a message that lists them. */
export function oneOf<const Word extends string>(
  words: readonly Word[],
  subject: string,
): v.GenericSchema<unknown, Word> {
  return v.picklist(
    words,
    ({ input }) => `${subject} must be one of ${words.join(", ")}, not ${quote(input)}.`,
  );
}

/** A whole number in a range, with a message that gives the range. */
export function wholeNumber(
  least: number,
  most: number,
  subject: string,
): v.GenericSchema<unknown, number> {
  return v.custom<number>(
    (input) =>
      typeof input === "number" && Number.isInteger(input) && input >= least && input <= most,
    ({ input }) =>
      `${subject} must be a whole number from ${least} to ${most}, not ${quote(input)}.`,
  );
}

// Marks the issues that have no message of ours. Valibot's own would echo the input unescaped.
const NO_MESSAGE = "no-message";

function describe(issue: v.BaseIssue<unknown>): string {
  const key = issue.path?.findLast((step) => typeof step.key === "string")?.key;
  if (key === undefined) return `Expected an object, but got ${quote(issue.input)}.`;
  if (issue.expected === "never") return `There is no field called ${quote(key)}.`;
  if (issue.input === undefined) return `The field ${quote(key)} is missing.`;
  return `The field ${quote(key)} can't be ${quote(issue.input)}.`;
}
