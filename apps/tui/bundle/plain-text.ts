// Nearly all that is drawn is plain: one column and one character for each code unit. The bundle
// sends every library through these two shortcuts, because the general answers (Unicode's emoji
// tables, and grapheme breaking) would otherwise take up much of the start-up and of each frame.
import { createRequire } from "node:module";
import type generalWidth from "string-width";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with Escape.
const COLOR_CODES = /\u001b\[[\d;]*m/g;

/** Anything but printable Latin-1, dashes, dots, small quotes, arrows, lines, blocks and pips. */
export const NOT_PLAIN: RegExp = /[^\n -~¡-¬®-ÿ–—•…‹›←-↓−─-▟■□▲▸●★]/;

let general: typeof generalWidth | undefined;

function isPlain(bare: string): boolean {
  return !NOT_PLAIN.test(bare);
}

/** Stands in for `string-width`, which is loaded only when some text needs it. */
export default function quickWidth(...[text, options]: Parameters<typeof generalWidth>): number {
  const bare = text.replace(COLOR_CODES, "");
  if (isPlain(bare)) return bare.replaceAll("\n", "").length;
  general ??= createRequire(import.meta.url)("./string-width.cjs").default as typeof generalWidth;
  return general(text, options);
}

/** Stands in for `Intl.Segmenter`, as far as stepping through graphemes goes. */
class QuickSegmenter {
  #general: Intl.Segmenter | undefined;

  segment(text: string): Iterable<{ segment: string; index: number }> {
    if (isPlain(text.replace(COLOR_CODES, ""))) {
      return text.split("").map((segment, index) => ({ segment, index }));
    }
    this.#general ??= new globalThis.Intl.Segmenter();
    return this.#general.segment(text);
  }
}

export { QuickSegmenter as "Intl.Segmenter" };
