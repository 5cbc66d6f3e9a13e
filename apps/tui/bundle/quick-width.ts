// Nearly all that is drawn is plain, with one column for each character. The bundle gives every
// library this shortcut in place of `string-width`, whose Unicode tables would otherwise delay the
// first frame by about a fifth.
import { createRequire } from "node:module";
import type generalWidth from "string-width";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with Escape.
const COLOR_CODES = /\u001b\[[\d;]*m/g;

/** Anything but printable Latin-1, dashes, dots, small quotes, arrows, lines, blocks and pips. */
export const NOT_PLAIN: RegExp = /[^\n -~¡-¬®-ÿ–—•…‹›←-↓−─-▟■□▲▸●★]/;

let general: typeof generalWidth | undefined;

/** Stands in for `string-width`, which is loaded only when some text needs it. */
export default function quickWidth(...[text, options]: Parameters<typeof generalWidth>): number {
  const bare = text.replace(COLOR_CODES, "");
  if (!NOT_PLAIN.test(bare)) return bare.replaceAll("\n", "").length;
  general ??= createRequire(import.meta.url)("./string-width.cjs").default as typeof generalWidth;
  return general(text, options);
}
