import { clipboardCode, type Display, type Point, type Size, VIEWPORT } from "./display.ts";

/** The display for screen readers: it prints the lines that are new, and never redraws. */
export class ScreenReaderDisplay implements Display {
  readonly fits = true;
  readonly viewport: Size = VIEWPORT;
  readonly #output: NodeJS.WritableStream;
  #frame = "";
  #printed = new Set<string>();

  constructor(output: NodeJS.WritableStream) {
    this.#output = output;
  }

  locate(cell: Point): Point {
    return cell;
  }

  open(): void {
    this.draw(this.#frame);
  }

  copy(text: string): void {
    this.#output.write(clipboardCode(text));
  }

  draw(frame: string): void {
    this.#frame = frame;
    const lines = frame.split("\n").map((line) => line.replace(/ +/g, " ").trim());
    const newLines = lines.filter((line) => line !== "" && !this.#printed.has(line));
    this.#printed = new Set(lines);
    if (newLines.length > 0) this.#output.write(`${newLines.join("\n")}\n`);
  }

  close(): void {
    this.#printed.clear();
  }
}
