import type { WriteStream } from "node:tty";
import stringWidth from "string-width";
import { fit, graphemesOf } from "../ui/fit.ts";
import { FELT_CODES } from "../ui/theme.ts";
import { type Display, STAGE } from "./display.ts";

const CSI = "\u001b[";
/** The alternate screen, no cursor, no wrapping, and pastes marked as such. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\ufe0f/u;

/**
 * Draws frames in the middle of the alternate screen, on felt that fills the window. It rewrites
 * only the rows that changed and never clears, so nothing flickers and the scrollback is untouched.
 */
export class Painter implements Display {
  readonly #output: WriteStream;
  #frame = "";
  #painted: readonly string[] = [];

  constructor(output: WriteStream) {
    this.#output = output;
    output.write(ENTER);
    output.on("resize", this.#repaint);
  }

  get fits(): boolean {
    const { columns, rows } = this.#size;
    return columns >= STAGE.columns && rows >= STAGE.rows;
  }

  draw(frame: string): void {
    this.#frame = frame;
    const { columns, rows } = this.#size;
    const stage = this.fits ? spaced(frame, rows) : tooSmall(columns, rows);
    const left = Math.max(0, Math.floor((columns - STAGE.columns) / 2));
    const top = Math.max(0, Math.floor((rows - stage.length) / 2));
    const lines = Array.from({ length: rows }, (_, row) => stage[row - top] ?? "");
    const changes = lines.map((line, row) =>
      line === this.#painted[row] ? "" : `${CSI}${row + 1}H${onFelt(line, left, columns)}`,
    );
    this.#painted = lines;
    // Terminals that know of synchronised output show the whole change at once.
    if (changes.some(Boolean)) this.#output.write(`${CSI}?2026h${changes.join("")}${CSI}?2026l`);
  }

  close(): void {
    this.#output.off("resize", this.#repaint);
    this.#output.write(LEAVE);
  }

  /** Some terminals, such as serial lines, report no size. */
  get #size(): { columns: number; rows: number } {
    const { columns, rows } = this.#output;
    return { columns: columns || STAGE.columns, rows: rows || STAGE.rows };
  }

  readonly #repaint = (): void => {
    this.#painted = [];
    this.draw(this.#frame);
  };
}

/** A frame's lines. A row to spare goes under the title. */
function spaced(frame: string, rows: number): string[] {
  const lines = frame.split("\n");
  return rows > lines.length ? lines.toSpliced(1, 0, "") : lines;
}

function tooSmall(columns: number, rows: number): string[] {
  const lines = [
    "This window is too small.",
    `It is ${columns}×${rows}, and needs ${STAGE.columns}×${STAGE.rows}.`,
    "Enlarge it, or q quits.",
  ];
  return lines.map((line) => fit(line, Math.min(columns, STAGE.columns), "center"));
}

/** A whole row of the window, with the table's colours wherever the line sets none. */
function onFelt(line: string, left: number, columns: number): string {
  const { foreground, background, reset } = FELT_CODES;
  const right = Math.max(0, columns - left - stringWidth(line));
  const colored = pinned(line, left)
    .replaceAll(`${CSI}39m`, foreground)
    .replaceAll(`${CSI}49m`, background);
  return `${foreground}${background}${" ".repeat(left)}${colored}${" ".repeat(right)}${reset}`;
}

/** Terminals disagree on how wide an emoji is, so the cursor is put in its place after each. */
function pinned(line: string, left: number): string {
  if (!EMOJI.test(line)) return line;
  let before = "";
  const parts = graphemesOf(line).map((grapheme) => {
    const column = (): number => left + stringWidth(before) + 1;
    const blank = EMOJI.test(grapheme) && `${" ".repeat(stringWidth(grapheme))}${CSI}${column()}G`;
    before += grapheme;
    return blank ? `${blank}${grapheme}${CSI}${column()}G` : grapheme;
  });
  return parts.join("");
}
