import type { WriteStream } from "node:tty";
import { graphemesOf } from "@rattlecup/client/text";
import stringWidth from "string-width";
import {
  clipboardCode,
  type Display,
  type Point,
  type Size,
  SMALLEST_VIEWPORT,
  VIEWPORT,
} from "./display.ts";
import { fit } from "./fit.ts";
import { FELT_CODES } from "./theme.ts";

const CSI = "\u001b[";
/** The alternate screen, no cursor, no wrapping, and pastes marked as such. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
/** Reports of the mouse's buttons and wheel, in the form that works in a window of any size. */
const MOUSE_ON = `${CSI}?1000h${CSI}?1006h`;
const MOUSE_OFF = `${CSI}?1006l${CSI}?1000l`;
/** No screen has a use for more, so in a larger window the frame sits in the middle. */
const LARGEST_VIEWPORT: Size = { columns: 220, rows: 64 };
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\ufe0f/u;

/**
 * Draws frames on the alternate screen, on felt that fills the window. It rewrites
 * only the rows that changed and never clears, so nothing flickers and the scrollback is untouched.
 */
export class FullScreenDisplay implements Display {
  readonly #output: WriteStream;
  readonly #hasMouse: boolean;
  #isOpen = false;
  #frame = "";
  #painted: readonly string[] = [];
  #paintedOn = FELT_CODES;

  constructor(output: WriteStream, hasMouse: boolean) {
    this.#output = output;
    this.#hasMouse = hasMouse;
    output.on("resize", () => {
      this.#painted = [];
    });
  }

  get fits(): boolean {
    const { columns, rows } = this.#window;
    return columns >= SMALLEST_VIEWPORT.columns && rows >= SMALLEST_VIEWPORT.rows;
  }

  get viewport(): Size {
    const { columns, rows } = this.#window;
    const within = (side: keyof Size, wanted: number): number =>
      Math.max(SMALLEST_VIEWPORT[side], Math.min(wanted, LARGEST_VIEWPORT[side]));
    return { columns: within("columns", columns), rows: within("rows", rows - this.#gap) };
  }

  locate({ x, y }: Point): Point {
    const corner = this.#cornerOf(this.viewport.rows + this.#gap);
    return { x: x - corner.x, y: Math.max(0, y - corner.y - this.#gap) };
  }

  open(): void {
    this.#isOpen = true;
    this.#output.write(ENTER + (this.#hasMouse ? MOUSE_ON : ""));
    this.#painted = [];
    if (this.#frame) this.draw(this.#frame);
  }

  draw(frame: string): void {
    this.#frame = frame;
    if (!this.#isOpen) return;
    const { columns, rows } = this.#window;
    const viewport = this.fits ? frame.split("\n") : tooSmall(columns, rows);
    if (this.fits && this.#gap > 0) viewport.splice(1, 0, "");
    const { x: left, y: top } = this.#cornerOf(viewport.length);
    const lines = Array.from({ length: rows }, (_, row) => viewport[row - top] ?? "");
    const before = this.#paintedOn === FELT_CODES ? this.#painted : [];
    const changes = lines.map((line, row) =>
      line === before[row] ? "" : `${CSI}${row + 1}H${paintRow(line, left, columns)}`,
    );
    this.#painted = lines;
    this.#paintedOn = FELT_CODES;
    // Terminals that know of synchronised output show the whole change at once.
    if (changes.some(Boolean)) this.#output.write(`${CSI}?2026h${changes.join("")}${CSI}?2026l`);
  }

  copy(text: string): void {
    this.#output.write(clipboardCode(text));
  }

  close(): void {
    if (this.#isOpen) this.#output.write((this.#hasMouse ? MOUSE_OFF : "") + LEAVE);
    this.#isOpen = false;
  }

  /** Some terminals, such as serial lines, report no size. */
  get #window(): Size {
    const { columns, rows } = this.#output;
    return { columns: columns || VIEWPORT.columns, rows: rows || VIEWPORT.rows };
  }

  /** The empty rows under the title: one, if the window can spare it. */
  get #gap(): number {
    return Number(this.#window.rows > VIEWPORT.rows);
  }

  #cornerOf(height: number): Point {
    const { columns, rows } = this.#window;
    const half = (spare: number): number => Math.max(0, Math.floor(spare / 2));
    return { x: half(columns - this.viewport.columns), y: half(rows - height) };
  }
}

function tooSmall(columns: number, rows: number): string[] {
  const lines = [
    "This window is too small.",
    `It is ${columns}×${rows}, and needs ${SMALLEST_VIEWPORT.columns}×${SMALLEST_VIEWPORT.rows}.`,
    "Enlarge it, or q quits.",
  ];
  return lines.map((line) => fit(line, Math.min(columns, LARGEST_VIEWPORT.columns), "center"));
}

/** A whole row of the window. Wherever the line sets no colours, it has those of the felt. */
function paintRow(line: string, left: number, columns: number): string {
  const { foreground, background, reset } = FELT_CODES;
  const right = Math.max(0, columns - left - stringWidth(line));
  const colored = alignEmoji(line, left)
    .replaceAll(`${CSI}39m`, foreground || `${CSI}39m`)
    .replaceAll(`${CSI}49m`, background || `${CSI}49m`);
  return `${foreground}${background}${" ".repeat(left)}${colored}${" ".repeat(right)}${reset}`;
}

/** Terminals disagree on how wide an emoji is, so the cursor is put in its place after each. */
function alignEmoji(line: string, left: number): string {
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
