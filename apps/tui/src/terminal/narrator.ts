import type { Display } from "./display.ts";

/** The display for screen readers: it prints the lines that are new, and never redraws. */
export class Narrator implements Display {
  readonly fits = true;
  readonly #output: NodeJS.WritableStream;
  #said = new Set<string>();

  constructor(output: NodeJS.WritableStream) {
    this.#output = output;
  }

  draw(frame: string): void {
    const lines = frame.split("\n").map((line) => line.replace(/ +/g, " ").trim());
    const news = lines.filter((line) => line !== "" && !this.#said.has(line));
    this.#said = new Set(lines);
    if (news.length > 0) this.#output.write(`${news.join("\n")}\n`);
  }

  close(): void {
    this.#said.clear();
  }
}
