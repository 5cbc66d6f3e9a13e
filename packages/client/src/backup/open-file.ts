import { concatBytes } from "@noble/hashes/utils.js";
import { MAX_RECORD_SIZE, RattlecupError } from "@rattlecup/engine";
import { ensureString } from "ensure-string";
import { FORMAT, MAX_BACKUP_SIZE, MAX_NOTE_SIZE } from "./format.ts";

/** A backup's lines, or else the whole text of some other file. */
export type OpenedFile =
  | { readonly kind: "backup"; readonly lines: Iterable<string> }
  | { readonly kind: "other"; readonly text: string };

const BACKUP_START = new RegExp(`^\\s*\\{[^{[]*"format"\\s*:\\s*"${FORMAT}"`);

/**
 * Tells a backup from a single game by how the file starts. A file whose `size` is over the limit
 * is refused at once, and one of unknown size, such as a pipe, as soon as it passes the limit.
 */
export async function openFile(chunks: AsyncIterable<Uint8Array>, size = 0): Promise<OpenedFile> {
  const read: Uint8Array[] = [];
  let length = 0;
  let limit: number | undefined;
  for await (const chunk of chunks) {
    read.push(chunk);
    length += chunk.length;
    if (length <= MAX_NOTE_SIZE) continue;
    limit ??= BACKUP_START.test(textOf(read)) ? MAX_BACKUP_SIZE : MAX_RECORD_SIZE;
    if (Math.max(size, length) > limit) {
      throw new RattlecupError("too-large", `It is too large: over ${limit / 2 ** 20} MB.`);
    }
  }
  const text = textOf(read);
  return BACKUP_START.test(text)
    ? { kind: "backup", lines: linesOf(text) }
    : { kind: "other", text };
}

/**
 * JSON ends in ASCII, so any other last bytes are where the file was cut short. They are dropped,
 * because half a letter would stop the whole file from being read as UTF-8.
 */
function textOf(chunks: readonly Uint8Array[]): string {
  const bytes = concatBytes(...chunks);
  return ensureString(bytes.subarray(0, bytes.findLastIndex((byte) => byte < 0x80) + 1));
}

/** The lines that aren't blank, one at a time. */
function* linesOf(text: string): Iterable<string> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) yield line.trimEnd();
}
