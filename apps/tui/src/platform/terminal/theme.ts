import type { ThemeName } from "@rattlecup/client/settings";
import chalk from "chalk";
import type { BoxProps, TextProps } from "ink";

const { env, stdout } = process;

/** Whether to write for a screen reader, or for a terminal that can't move its cursor. */
export const IS_SCREEN_READER: boolean = env.INK_SCREEN_READER === "true" || env.TERM === "dumb";

const DEPTH = env.NO_COLOR || IS_SCREEN_READER || !stdout.isTTY ? 1 : stdout.getColorDepth();
chalk.level = ({ 4: 1, 8: 2, 24: 3 } as const)[DEPTH] ?? 0;

/** Whether there is any colour. */
export const HAS_COLOR: boolean = chalk.level > 0;

/** One colour for terminals with millions, with 256 and with 16. */
function shade(full: string, of256: number, of16: string): string {
  return [of16, of16, `ansi256(${of256})`, full][chalk.level] ?? of16;
}

/** A kitchen table: felt, ivory dice, a paper card, and gold for whatever comes next. */
export const FELT_COLORS = {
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
  /** Behind the row that a cursor is on. */
  chosen: shade("#ffc94d", 221, "yellowBright"),
};

type Colors = Partial<typeof FELT_COLORS>;

/** Colours that can be read on light and on dark. One that is left out is the terminal's own. */
const TERMINAL_COLORS: Colors = { gold: "magenta", coral: "red", pen: "blue", red: "red" };

const HALF_CELLS: BoxProps["borderStyle"] = {
  topLeft: "▗",
  top: "▄",
  topRight: "▖",
  left: "▐",
  right: "▌",
  bottomLeft: "▝",
  bottom: "▀",
  bottomRight: "▘",
};

type FeltStyleName = "quiet" | "strong" | "accent" | "warning";
type PaperStyleName = "ink" | "heading" | "pencil" | "pen" | "chosen" | "chosenDetail";

// These change with the theme, so read them while drawing and keep no copy.

/** Whether dice and paper are filled with colour. If not, they are outlined. */
export let IS_FILLED: boolean;

/** The theme's colours. */
export let COLOR: Colors;

/** The ways to write, to be spread on a `Text`. Plain text is already right for the felt. */
export let STYLE: Readonly<Record<FeltStyleName | PaperStyleName, TextProps>>;

/** The edge of a die or a sheet of paper: half a cell of its own colour, or else a line. */
export let EDGE: BoxProps["borderStyle"];

/**
 * The escape codes for light text on green felt, which replace the terminal's own text and
 * background colours.
 */
export let FELT_CODES: Readonly<Record<"foreground" | "background" | "reset", string>>;

/** Has everything drawn in a theme from the next frame on. */
export function applyTheme(name: ThemeName): void {
  const isFelt = name === "felt";
  IS_FILLED = isFelt && HAS_COLOR;
  COLOR = isFelt ? FELT_COLORS : TERMINAL_COLORS;
  EDGE = IS_FILLED ? HALF_CELLS : "round";
  const ink = { color: COLOR.ink };
  STYLE = {
    quiet: { color: COLOR.mist, dimColor: !isFelt },
    strong: { bold: true },
    accent: { color: COLOR.gold, bold: true },
    warning: { color: COLOR.coral },
    ink,
    heading: { ...ink, bold: true },
    pencil: { color: COLOR.pencil, dimColor: !isFelt },
    pen: { color: COLOR.pen, bold: true },
    chosen: { ...ink, bold: true, inverse: !isFelt },
    chosenDetail: { ...ink, inverse: !isFelt },
  };
  const opening = (...byLevel: ((text: string) => string)[]): string =>
    (isFelt && byLevel[chalk.level - 1]?.(" ").split(" ")[0]) || "";
  FELT_CODES = {
    foreground: opening(chalk.whiteBright, chalk.ansi256(255), chalk.hex("#f1f4ea")),
    background: opening(chalk.bgBlack, chalk.bgAnsi256(23), chalk.bgHex("#14483a")),
    reset: opening(chalk.reset, chalk.reset, chalk.reset),
  };
}

applyTheme("felt");
