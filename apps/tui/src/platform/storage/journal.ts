import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { RattlecupError } from "@rattlecup/engine";
import { Chain, damaged } from "./chain.ts";
import { withFile } from "./disk.ts";

const MAX_MEGABYTES = 64;
const NEWLINE = 0x0a;
const { O_APPEND, O_NONBLOCK = 0, O_RDONLY, O_RDWR } = fs.constants;

/** Tells one state of a file from another without reading it. */
export function fingerprintOf({ size, mtimeMs }: fs.Stats): string {
  return `${size}@${mtimeMs}`;
}

/**
 * One game's file, which only ever grows. It needs no lock, so a killed process
 * leaves none behind: the system puts each appended line after all others, and a writer reads on to
 * see if it was first. Only the bytes that are new since the last look are read.
 */
export class Journal {
  readonly path: string;
  /** The file's stamp when it was last read. */
  stamp = "";
  /** Whether the file ends in part of a line. */
  hasPartialLine = false;
  #chain: Chain | undefined;
  #offset = 0;
  #inode = 0;

  constructor(path: string) {
    this.path = path;
  }

  /** The game as it now stands in the file. */
  read(): Chain {
    return withFile(this.path, O_RDONLY | O_NONBLOCK, (file) => this.#readOn(file));
  }

  /** Adds entries, unless the game no longer has exactly `at` of them. */
  append(at: number, entries: readonly unknown[]): boolean {
    return withFile(this.path, O_RDWR | O_APPEND, (file) => {
      const chain = this.#readOn(file);
      if (chain.entries.length !== at) return false;
      if (entries.length === 0) return true;
      const line = chain.nextLine(entries, randomBytes(4).toString("hex"));
      // The newline comes before the line, so that it also ends any partial line that a failed
      // write left.
      const bytes = Buffer.from(`\n${line}`);
      if (fs.writeSync(file, bytes) < bytes.length) throw new Error("no space left on device");
      fs.fdatasyncSync(file);
      return this.#readOn(file).counts(line, at + entries.length);
    });
  }

  #readOn(file: number): Chain {
    const stats = fs.fstatSync(file);
    if (stats.size > MAX_MEGABYTES * 2 ** 20) {
      throw new RattlecupError("too-large", `This game is too large: over ${MAX_MEGABYTES} MB.`);
    }
    const isSameFile = stats.ino === this.#inode && stats.size >= this.#offset;
    let chain = isSameFile ? this.#chain : undefined;
    const from = chain ? this.#offset : 0;
    const buffer = Buffer.alloc(stats.size - from);
    const bytes = buffer.subarray(0, fs.readSync(file, buffer, 0, buffer.length, from));

    // If a line throws, the next look starts from the top.
    this.#chain = undefined;
    this.hasPartialLine = false;
    for (let start = 0; start < bytes.length; ) {
      const newline = bytes.indexOf(NEWLINE, start);
      const end = newline < 0 ? bytes.length : newline;
      const line = bytes.toString("utf8", start, end);
      if (chain) this.hasPartialLine = !chain.take(line);
      else chain = new Chain(line);
      // An unfinished last line may still be being written, so it is read again next time.
      this.#offset = from + (this.hasPartialLine ? start : end);
      start = end + 1;
    }
    if (!chain) throw damaged("its file is empty");
    this.#chain = chain;
    this.#inode = stats.ino;
    this.stamp = fingerprintOf(stats);
    return chain;
  }
}
