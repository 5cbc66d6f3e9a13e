import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/**
 * The SHA-256 hash of a value as JSON, with its keys sorted so that reformatting a file does not
 * change it. It shows that a file was edited; it can't stop someone who recomputes it.
 */
export function checksum(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(sortedJson(value))));
}

/** A value as JSON, which is the same in whatever order its fields were written. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, withSortedKeys);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
