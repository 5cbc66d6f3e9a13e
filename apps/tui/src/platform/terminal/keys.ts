import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import { PassThrough } from "node:stream";
import { ESC, STATUS_REPLY, splitAtEscapeKeys } from "./escape.ts";
import { type MouseEvent, MouseReader } from "./mouse.ts";

/** One press of a key, one paste, one click, or one spin of the mouse's wheel. */
export interface Key extends MouseEvent {
  /** Such as `a`, `?`, `space`, `enter`, `up`, `escape`, `ctrl-c`, `click` or `wheel`. Never a capital. */
  readonly name: string;
  /** What it would put in a text field. */
  readonly text?: string;
  /** Whether it comes from Space being held down, not pressed again. */
  readonly isHeld?: boolean;
}

const MAX_PASTE_LENGTH = 100_000;

/**
 * Turns a terminal's bytes into keys. Those that arrive together are passed on together.
 * `queryStatus` sends the terminal the query that tells the Esc key from the start of a sequence.
 */
export function readKeys(
  input: NodeJS.ReadableStream,
  onKeys: (keys: Key[]) => void,
  queryStatus: () => void,
): void {
  const batch: Key[] = [];
  let pasted: string | undefined;

  // Each key costs a render, and a wheel sends hundreds of reports, so a run of them is one key.
  const mouse = new MouseReader((event) => {
    const earlier = batch.at(-1)?.steps;
    if (earlier && event.steps) earlier.push(...event.steps);
    else batch.push(event);
  });
  const onKeypress = (press: Keypress): void => {
    const { name, sequence = "" } = press;
    if (sequence === STATUS_REPLY || (pasted === undefined && mouse.take(sequence))) return;
    if (name === "paste-start") pasted = "";
    else if (pasted === undefined || sequence === "\u0003") batch.push(...keysOf(press));
    else if (name !== "paste-end") pasted += pasted.length < MAX_PASTE_LENGTH ? sequence : "";
    else {
      batch.push({ name: "paste", text: pasted.replace(/\r\n?/g, "\n") });
      pasted = undefined;
    }
  };
  const parser = new PassThrough();
  emitKeypressEvents(parser);
  parser.on("keypress", (_text: unknown, press: Keypress) => onKeypress(press));

  const onParts = (parts: string[]): void => {
    for (const part of parts) {
      if (part === ESC) onKeypress({ name: "escape", sequence: ESC });
      else parser.emit("data", part);
    }
    if (batch.length > 0) onKeys(batch.splice(0));
  };
  input.setEncoding("utf8").on("data", splitAtEscapeKeys(onParts, queryStatus));
}

function keysOf(press: Keypress): Key[] {
  const { name, sequence = "", ctrl, shift } = press;
  // Escape and then a quick second key look the same as that key with Alt.
  if (sequence.length === 2 && sequence.startsWith(ESC)) {
    return [{ name: "escape" }, ...keysOf({ ...press, sequence: sequence.slice(1) })];
  }
  if (name === "return" || name === "enter") return [{ name: "enter" }];
  if (name === "tab" && shift) return [{ name: "shift-tab" }];
  if (/\p{Cc}/u.test(sequence)) return [{ name: `${ctrl ? "ctrl-" : ""}${name}` }];
  // Japanese keyboards type wide digits and spaces, which should work as the plain ones do.
  const plain = sequence.normalize("NFKC").toLowerCase();
  return [{ name: plain === " " ? "space" : plain, text: sequence }];
}
