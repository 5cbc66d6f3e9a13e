import type { Point } from "./display.ts";

/** What the mouse did, in the shape of a key. */
export interface MouseEvent {
  readonly name: string;
  /** Where a click was. */
  readonly at?: Point;
  /** Whether it is the second click of a double click. */
  readonly isDoubleClick?: boolean;
  /** The notches that the wheel turned, in order: -1 for up and 1 for down. */
  readonly steps?: number[];
}

const REPORT_START = "\u001b[<";
/** A terminal that lacks the modern form sends this and three bytes, which are no keys either. */
const OLD_REPORT_START = "\u001b[M";
const OLD_REPORT_LENGTH = 3;
const DOUBLE_CLICK_MS = 400;
/** How many cells the pointer may slip between the two clicks. */
const DOUBLE_CLICK_DISTANCE = { x: 2, y: 1 };
const NO_CLICK = { x: 0, y: 0, time: -Infinity };
const LEFT_BUTTON = "0";
const WHEEL_STEPS: Readonly<Record<string, number>> = { 64: -1, 65: 1 };

/** Pieces together the mouse's reports, which Node's key reader hands over a character at a time. */
export class MouseReader {
  readonly #onEvent: (event: MouseEvent) => void;
  #report: string | undefined;
  #toSkip = 0;
  #lastClick = NO_CLICK;

  constructor(onEvent: (event: MouseEvent) => void) {
    this.#onEvent = onEvent;
  }

  /** Takes a key's sequence if it is part of a report, and says whether it was. */
  take(sequence: string): boolean {
    const report = this.#report;
    this.#report = undefined;
    if (sequence === REPORT_START) this.#report = "";
    else if (sequence === OLD_REPORT_START) this.#toSkip = OLD_REPORT_LENGTH;
    else if (this.#toSkip > 0) this.#toSkip--;
    else if (report === undefined) {
      // Two clicks with a key between them are no double click.
      this.#lastClick = NO_CLICK;
      return false;
    } else if (/^[\d;]$/.test(sequence)) this.#report = report + sequence;
    else if (sequence === "M") this.#press(report);
    // A button's release ends in "m". Anything else is a key that cut the report short.
    else return sequence === "m";
    return true;
  }

  #press(report: string): void {
    const [button = "", column, row] = report.split(";");
    const step = WHEEL_STEPS[button];
    if (step) this.#onEvent({ name: "wheel", steps: [step] });
    if (button !== LEFT_BUTTON) return;
    const at = { x: Number(column) - 1, y: Number(row) - 1 };
    const time = performance.now();
    const last = this.#lastClick;
    const isNear =
      Math.abs(at.x - last.x) <= DOUBLE_CLICK_DISTANCE.x &&
      Math.abs(at.y - last.y) <= DOUBLE_CLICK_DISTANCE.y;
    this.#lastClick = { ...at, time };
    this.#onEvent({
      name: "click",
      at,
      isDoubleClick: isNear && time - last.time < DOUBLE_CLICK_MS,
    });
  }
}
