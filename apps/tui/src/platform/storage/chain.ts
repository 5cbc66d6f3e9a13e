import { RattlecupError } from "@rattlecup/engine";
import { type ChecksummedLine, checksumOf, isIntact, parseLine, withChecksum } from "./checksum.ts";

const FORMAT = "rattlecup-journal";
/** The version that is written. A journal of version 1 is read and added to in the same way. */
const VERSION = 2;
const BATCH_START = '{"at":';

/** The error for a journal that has lost or mangled some of its lines. */
export function damaged(detail: string): RattlecupError {
  return new RattlecupError("damaged", `This game is damaged: ${detail}.`);
}

/** Whether some text begins as a journal does. */
export function isJournal(text: string): boolean {
  return text.trimStart().startsWith(`{"format":"${FORMAT}"`);
}

/** The text of a new journal. */
export function openingLines(header: object, entries: readonly unknown[]): string {
  const first = { format: FORMAT, version: VERSION, header };
  const sum = checksumOf(asChecksummed(first));
  const line = JSON.stringify({ ...first, sum });
  return entries.length === 0 ? line : `${line}\n${withChecksum({ at: 0, entries }, sum)}`;
}

/** In both versions, the first line's checksum is worked out with the version set to 1. */
function asChecksummed(first: ChecksummedLine["value"]): ChecksummedLine["value"] {
  return { ...first, version: 1 };
}

/**
 * What the lines of a journal add up to. After the header, each line holds a batch of entries, the
 * number `at` of entries before them, and a checksum chained to the line that it follows on from.
 * Of several lines with one `at`, the first counts: the others lost a race, and are passed over.
 */
export class Chain {
  readonly header: object;
  readonly entries: unknown[] = [];
  /** For each length that the game has had, the checksum of the line that brought it there. */
  readonly #sums = new Map<unknown, string>();

  constructor(firstLine: string) {
    const line = parseLine(firstLine);
    if (line?.value.format !== FORMAT) throw damaged("its first line can't be read");
    const { version, header } = line.value;
    if (typeof version === "number" && version > VERSION) {
      const message = `This game needs a newer Rattlecup: its file is version ${version}.`;
      throw new RattlecupError("too-new", message);
    }
    this.#sums.set(0, checkedSum({ ...line, value: asChecksummed(line.value) }, ""));
    this.header = Object(header);
  }

  /** Takes in the next line. False if it is only the start of one, as a failed write leaves. */
  take(text: string): boolean {
    const line = parseLine(text);
    if (!line) {
      // A power cut can leave zeros where the bytes of the last write would have been.
      const start = text.replaceAll("\0", "").trim();
      if (BATCH_START.startsWith(start.slice(0, BATCH_START.length))) return start === "";
      throw damaged(`a line after move ${this.entries.length} can't be read`);
    }
    const { at, entries } = line.value;
    const previous = this.#sums.get(at);
    if (previous === undefined || !Array.isArray(entries)) {
      throw damaged(`something is missing after move ${this.entries.length}`);
    }
    const sum = checkedSum(line, previous);
    if (at === this.entries.length) {
      for (const entry of entries) this.entries.push(entry);
      this.#sums.set(this.entries.length, sum);
    }
    return true;
  }

  /**
   * Throws if moves are missing. The summary's count shows that, or without a summary an unfinished
   * last line does.
   */
  assertComplete(promised: number | undefined, hasPartialLine: boolean): void {
    const isCutShort = promised === undefined ? hasPartialLine : this.entries.length < promised;
    if (isCutShort) throw damaged(`it was cut short after move ${this.entries.length}`);
  }

  /**
   * The line that would add these entries. `by` tells it apart from another writer's line with the
   * same moves.
   */
  nextLine(entries: readonly unknown[], by: string): string {
    const at = this.entries.length;
    return withChecksum({ at, entries, by }, this.#sums.get(at));
  }

  /** Whether a line is the one that brought the game to this length. */
  counts(line: string, length: number): boolean {
    return this.#sums.get(length) === parseLine(line)?.sum;
  }
}

function checkedSum(line: ChecksummedLine, previous: string): string {
  if (isIntact(line, previous)) return String(line.sum);
  const message = "This game was tampered with: it changed after it was saved.";
  throw new RattlecupError("tampered", message);
}
