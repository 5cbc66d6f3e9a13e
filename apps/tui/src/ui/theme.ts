import chalk from "chalk";
import type { BoxProps, TextProps } from "ink";

const { env, stdout } = process;

/** Whether to write for a screen reader, or for a terminal that can't move its cursor. */
export const IS_SPOKEN: boolean = env.INK_SCREEN_READER === "true" || env.TERM === "dumb";

const DEPTH = env.NO_COLOR || IS_SPOKEN || !stdout.isTTY ? 1 : stdout.getColorDepth();
chalk.level = ({ 4: 1, 8: 2, 24: 3 } as const)[DEPTH] ?? 0;

/** Whether there is any colour. Without it, shapes are outlined, not filled. */
export const HAS_COLOR: boolean = chalk.level > 0;

/** One colour for terminals with millions, with 256 and with 16. */
function shade(full: string, of256: number, of16: string): string {
  return [of16, of16, `ansi256(${of256})`, full][chalk.level] ?? of16;
}

const FELT = { full: "#14483a", of256: 23 };
const CHALK = { full: "#f1f4ea", of256: 255 };

/** A kitchen table: felt, ivory dice, a paper card, and gold for whatever comes next. */
export const COLOR = {
  rail: shade("#0c2e25", 234, "black"),
  shadow: shade("#2c6654", 30, "gray"),
  mist: shade("#a9cbbb", 152, "white"),
  gold: shade("#ffc94d", 221, "yellowBright"),
  coral: shade("#ffab94", 217, "redBright"),
  ivory: shade("#fffdf4", 231, "whiteBright"),
  paper: shade("#f7efd9", 230, "whiteBright"),
  band: shade("#e7dbb9", 187, "white"),
  ink: shade("#26221c", 235, "black"),
  pencil: shade("#6b6250", 241, "gray"),
  pen: shade("#0b6b4a", 29, "green"),
  red: shade("#b3261e", 124, "red"),
} as const;

/** The ways to write, to be spread on a `Text`. Plain text is already right for the felt. */
export const STYLE = {
  quiet: { color: COLOR.mist },
  strong: { bold: true },
  accent: { color: COLOR.gold, bold: true },
  warning: { color: COLOR.coral },
  /** The rest are for paper. */
  ink: { color: COLOR.ink },
  heading: { color: COLOR.ink, bold: true },
  pencil: { color: COLOR.pencil },
  pen: { color: COLOR.pen, bold: true },
} as const satisfies Record<string, TextProps>;

/** The edge of a die or a sheet of paper: half a cell of its own colour, or else a line. */
export const EDGE: BoxProps["borderStyle"] = HAS_COLOR
  ? {
      topLeft: "▗",
      top: "▄",
      topRight: "▖",
      left: "▐",
      right: "▌",
      bottomLeft: "▝",
      bottom: "▀",
      bottomRight: "▘",
    }
  : "round";

/** The escape codes for chalk on felt, which stand in for the terminal's own two colours. */
export const FELT_CODES = {
  foreground: opening([chalk.whiteBright, chalk.ansi256(CHALK.of256), chalk.hex(CHALK.full)]),
  background: opening([chalk.bgBlack, chalk.bgAnsi256(FELT.of256), chalk.bgHex(FELT.full)]),
  reset: opening([chalk.reset, chalk.reset, chalk.reset]),
} as const;

function opening(byLevel: readonly ((text: string) => string)[]): string {
  return byLevel[chalk.level - 1]?.(" ").split(" ")[0] ?? "";
}
