import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import type { Point } from "./display.ts";
import { MouseReader } from "./mouse.ts";

/** One press of a key, one paste, or one move of the mouse's button or wheel. */
export interface Key {
  /** Such as `a`, `?`, `space`, `enter`, `up`, `escape`, `ctrl-c`, `paste` or `click`. Never a capital. */
  readonly name: string;
  /** What it would put in a text field. */
  readonly text?: string;
  /** Whether it comes from Space being held down, not pressed again. */
  readonly isHeld?: boolean;
  /** Where the mouse was. */
  readonly at?: Point;
  /** Whether it is the second click of a double click. */
  readonly isRepeat?: boolean;
}

/** How long a lone Escape waits to see if it begins an arrow key's sequence. */
const ESCAPE_MILLISECONDS = 30;
const MAX_PASTE_LENGTH = 100_000;

/** Turns a terminal's bytes into keys. Those that arrive together are passed on together. */
export function readKeys(input: NodeJS.ReadableStream, onKeys: (keys: Key[]) => void): void {
  const batch: Key[] = [];
  let pasted: string | undefined;

  const add = (...keys: Key[]): void => {
    if (batch.length === 0) queueMicrotask(() => batch.length > 0 && onKeys(batch.splice(0)));
    batch.push(...keys);
  };

  const mouse = new MouseReader(add);
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MILLISECONDS } as unknown as Interface);
  input.on("keypress", (_text: unknown, press: Keypress) => {
    const { name, sequence = "" } = press;
    if (pasted === undefined && mouse.take(sequence)) return;
    if (name === "paste-start") pasted = "";
    else if (pasted === undefined || sequence === "\u0003") add(...keysOf(press));
    else if (name !== "paste-end") pasted += pasted.length < MAX_PASTE_LENGTH ? sequence : "";
    else {
      add({ name: "paste", text: pasted.replace(/\r\n?/g, "\n") });
      pasted = undefined;
    }
  });
}

function keysOf(press: Keypress): Key[] {
  const { name, sequence = "", ctrl, shift } = press;
  // Escape and then a quick second key look the same as that key with Alt.
  if (sequence.length === 2 && sequence.startsWith("\u001b")) {
    return [{ name: "escape" }, ...keysOf({ ...press, sequence: sequence.slice(1) })];
  }
  if (name === "return" || name === "enter") return [{ name: "enter" }];
  if (name === "tab" && shift) return [{ name: "shift-tab" }];
  if (/\p{Cc}/u.test(sequence)) return [{ name: `${ctrl ? "ctrl-" : ""}${name}` }];
  // Japanese keyboards type wide digits and spaces, which should work as the plain ones do.
  const plain = sequence.normalize("NFKC").toLowerCase();
  return [{ name: plain === " " ? "space" : plain, text: sequence }];
}
