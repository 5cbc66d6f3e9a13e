import { concatBytes } from "@noble/hashes/utils.js";
import { MAX_RECORD_SIZE, RattlecupError } from "@rattlecup/engine";
import { decoderFor, decodeText } from "../text/decode.ts";
import { FORMAT, MAX_BACKUP_SIZE, MAX_NOTE_SIZE } from "./format.ts";

/** A backup's lines, read as they are asked for, or else the whole text of some other file. */
export type OpenedFile =
  | { readonly kind: "backup"; readonly lines: AsyncIterable<string> }
  | { readonly kind: "other"; readonly text: string };

const BACKUP_START = new RegExp(`^\\s*\\{[^{[]*"format"\\s*:\\s*"${FORMAT}"`);

/**
 * Tells a backup from a single game by how the file starts. A file whose `size` is over the limit
 * is refused unread, and one of unknown size, such as a pipe, as soon as it passes the limit.
 */
export async function openFile(chunks: AsyncIterable<Uint8Array>, size = 0): Promise<OpenedFile> {
  const source = chunks[Symbol.asyncIterator]();
  // Leaving a loop over this does not close the source.
  const rest = { [Symbol.asyncIterator]: () => ({ next: () => source.next() }) };
  const start = await gather([], rest, MAX_NOTE_SIZE);
  if (BACKUP_START.test(decoderFor(start).decode(start))) {
    checkSize(size, MAX_BACKUP_SIZE);
    return { kind: "backup", lines: linesOf(start, rest) };
  }
  checkSize(size, MAX_RECORD_SIZE);
  const bytes = await gather([start], rest, MAX_RECORD_SIZE);
  checkSize(bytes.length, MAX_RECORD_SIZE);
  return { kind: "other", text: decodeText(bytes) };
}

/** Reads on until the file ends, or there are more than `most` bytes. */
async function gather(
  read: readonly Uint8Array[],
  rest: AsyncIterable<Uint8Array>,
  most: number,
): Promise<Uint8Array> {
  const chunks = [...read];
  let size = chunks.reduce((sum, { length }) => sum + length, 0);
  for await (const chunk of rest) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return concatBytes(...chunks);
}

/** The lines that aren't blank. Only one is in memory at a time. */
async function* linesOf(start: Uint8Array, rest: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const decoder = decoderFor(start);
  let size = 0;
  let unfinished = "";
  function* take(chunk: Uint8Array): Iterable<string> {
    size += chunk.length;
    checkSize(size, MAX_BACKUP_SIZE);
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]\s*/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => line.trim()).filter(Boolean);
    checkSize(unfinished.length, MAX_RECORD_SIZE, "One of its lines");
  }
  yield* take(start);
  for await (const chunk of rest) yield* take(chunk);
  if (unfinished.trim()) yield unfinished.trim();
}

function checkSize(size: number, limit: number, subject = "It"): void {
  if (size <= limit) return;
  throw new RattlecupError("too-large", `${subject} is too large: over ${limit / 2 ** 20} MB.`);
}
