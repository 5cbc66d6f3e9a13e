import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import stringWidth from "string-width";
import { expect, onTestFinished } from "vitest";
import { App } from "../../src/app/app.tsx";
import { createServices, type Opener } from "../../src/app/services.ts";
import { createCoach } from "../../src/coach/create-coach.ts";
import { STAGE } from "../../src/terminal/display.ts";
import { readKeys } from "../../src/terminal/keys.ts";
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
  end: "\u001b[F",
  paste: (text: string) => `\u001b[200~${text}\u001b[201~`,
};

/**
 * Runs the real app from a screen, with real storage but no terminal and no colour. The test fails
 * if any frame along the way overflows the stage or holds a control character.
 */
export async function openScreen(open: Opener, { home = scratchFolder(), isSpoken = false } = {}) {
  const services = createServices(
    home,
    createCoach(new URL("coach-worker.js", pathToFileURL(COMMAND))),
  );
  const frames: string[] = [];
  const display = { fits: true, draw: (frame: string) => void frames.push(frame), close() {} };
  const app = new App({ services, first: await open(services), display, isSpoken });
  const input = new PassThrough();
  readKeys(input, app.press);
  onTestFinished(async () => {
    app.quit();
    await app.ended;
    if (!isSpoken) frames.forEach(expectToFit);
  });

  const screen = {
    ...services,
    home,
    ended: app.ended,
    frame: () => frames.at(-1) ?? "",
    /** Sends keys in one input event, and returns the next frame. `see` waits for slower things. */
    async press(...keys: string[]) {
      input.write(keys.join(""));
      await nextTurn();
      await nextTurn();
      return screen.frame();
    },
    /** Waits until the frame shows something, and returns the frame. */
    async see(wanted: string | RegExp) {
      await expect.poll(screen.frame).toMatch(wanted);
      return screen.frame();
    },
  };
  await screen.press();
  return screen;
}

function expectToFit(frame: string) {
  const lines = frame.split("\n");
  expect(lines, frame).toHaveLength(STAGE.rows);
  expect(lines.filter((line) => stringWidth(line) > STAGE.columns)).toEqual([]);
  expect(lines.join("")).not.toMatch(/\p{Cc}/u);
}
