import { hash } from "node:crypto";

const SUM_LENGTH = 16;
/** More lists and objects than the longest game has. Parsing takes about fifty bytes for each. */
const MAX_BRACKETS = 1_000_000;

/** A line of JSON whose last field, `sum`, is a checksum of the others. */
export interface ChecksummedLine {
  readonly value: Readonly<Record<string, unknown>>;
  readonly sum: unknown;
}

/** The checksum of a value. With the sum of the line before, it makes a chain. */
export function checksumOf(value: object, previous = ""): string {
  return hash("sha256", previous + JSON.stringify(value)).slice(0, SUM_LENGTH);
}

/** A value as one line of JSON, with its checksum. */
export function withChecksum(value: object, previous?: string): string {
  return JSON.stringify({ ...value, sum: checksumOf(value, previous) });
}

/** Parses a line without checking its sum. Nothing, if it is not a JSON object. */
export function parseLine(line: string): ChecksummedLine | undefined {
  if (line.length > MAX_BRACKETS && line.split(/[[{]/, MAX_BRACKETS + 1).length > MAX_BRACKETS) {
    return undefined;
  }
  try {
    const { sum, ...value } = JSON.parse(line.trim());
    return { value, sum };
  } catch {
    return undefined;
  }
}

/** Whether a line is as it was written. */
export function isIntact({ value, sum }: ChecksummedLine, previous?: string): boolean {
  try {
    return sum === checksumOf(value, previous);
  } catch {
    // A value that is nested too deeply to turn back into text can't have been written by this
    // program.
    return false;
  }
}
