import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import stringWidth from "string-width";
import { expect, onTestFinished } from "vitest";
import { App } from "../../src/app/app.tsx";
import { createCoach } from "../../src/platform/coach/create-coach.ts";
import { createServices, type Opener } from "../../src/platform/services.ts";
import { VIEWPORT } from "../../src/platform/terminal/display.ts";
import { STATUS_REPLY } from "../../src/platform/terminal/escape.ts";
import { readKeys } from "../../src/platform/terminal/keys.ts";
import { COMMAND, scratchFolder } from "./command.ts";

/** What a terminal sends for the keys that are not letters. */
export const KEY = {
  space: " ",
  enter: "\r",
  tab: "\t",
  escape: "\u001b",
  backspace: "\u007f",
  up: "\u001b[A",
  down: "\u001b[B",
  right: "\u001b[C",
  left: "\u001b[D",
  home: "\u001b[H",
  end: "\u001b[F",
  wheelUp: "\u001b[<64;5;5M",
  wheelDown: "\u001b[<65;5;5M",
  paste: (text: string) => `\u001b[200~${text}\u001b[201~`,
};

/** The frames of windows of 60×20, 120×40 and 200×55. */
export const VIEWPORTS = {
  narrow: { columns: 60, rows: 20 },
  wide: { columns: 120, rows: 39 },
  huge: { columns: 200, rows: 54 },
};

/** What a terminal sends for a click where some text last stands on a screen. */
export function clickOn(screen: string, text: string) {
  const lines = screen.split("\n");
  const row = lines.findLastIndex((line) => line.includes(text));
  expect(row, `${text} in\n${screen}`).not.toBe(-1);
  const place = `0;${stringWidth(lines[row].split(text)[0]) + 1};${row + 1}`;
  return `\u001b[<${place}M\u001b[<${place}m`;
}

/**
 * Runs the real app from a screen, with real storage but no terminal and no colour. The test fails
 * if any frame along the way overflows the viewport or holds a control character.
 */
export async function openScreen(
  open: Opener,
  { home = scratchFolder(), isScreenReader = false, viewport = VIEWPORT } = {},
) {
  const services = createServices(
    home,
    createCoach(new URL("coach-worker.js", pathToFileURL(COMMAND))),
  );
  const frames: string[] = [];
  const copied: string[] = [];
  const display = {
    fits: true,
    viewport,
    locate: (cell) => cell,
    draw: (frame: string) => void frames.push(frame),
    copy: (text: string) => void copied.push(text),
  };
  const app = new App({ services, first: await open(services), display, isScreenReader });
  services.sync.start();
  const input = new PassThrough();
  readKeys(input, app.press, () => input.write(STATUS_REPLY));
  onTestFinished(async () => {
    app.quit();
    await app.ended;
    await services.sync.finish();
    if (!isScreenReader) for (const frame of frames) expectToFit(frame, viewport);
  });

  const screen = {
    ...services,
    home,
    copied,
    ended: app.ended,
    frame: () => frames.at(-1) ?? "",
    /** Sends keys in one input event, and returns the next frame. `see` waits for slower things. */
    async press(...keys: string[]) {
      input.write(keys.join(""));
      await nextTurn();
      await nextTurn();
      return screen.frame();
    },
    /** Clicks where some text last stands. Two quick clicks on one place are a double click. */
    click: (text: string, times = 1) => screen.press(clickOn(screen.frame(), text).repeat(times)),
    /** Waits until the frame shows something, and returns the frame. */
    async see(wanted: string | RegExp) {
      await expect.poll(screen.frame).toMatch(wanted);
      return screen.frame();
    },
  };
  await screen.press();
  return screen;
}

function expectToFit(frame: string, viewport) {
  const lines = frame.split("\n");
  expect(lines, frame).toHaveLength(viewport.rows);
  expect(lines.filter((line) => stringWidth(line) > viewport.columns)).toEqual([]);
  expect(lines.join("")).not.toMatch(/\p{Cc}/u);
}
