import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../test/support/command.ts";
import { KEY } from "../test/support/screen.ts";
import { openTerminal } from "./tmux.ts";

const MODES = "#{alternate_on} #{mouse_any_flag}";
const BASH = ["bash", "--norc", "--noprofile"];

test.each([
  [60, 20],
  [80, 24],
  [120, 40],
  [200, 55],
  [240, 70],
])("at %i×%i, the mouse goes from the menu through a turn", async (columns, rows) => {
  const terminal = openTerminal({ columns, rows });
  // With some dice, the message names Threes too, and the click would land there. So they are seeded.
  await terminal.run("yahtzee", "--seed", "mouse");
  await terminal.see("Space roll");
  terminal.press("Escape");
  await terminal.see("▸ Continue");
  terminal.type(KEY.wheelDown);
  await terminal.see("▸ Yahtzee ");
  terminal.click("Continue");
  await terminal.see("Space roll");
  terminal.click("Space roll");
  await terminal.see("1-5 hold");
  terminal.click("  3  ");
  await terminal.see("3 HELD");
  terminal.click("Threes");
  await terminal.see("▸ Threes");
  terminal.click("▸ Threes");
  const lines = (await terminal.see("Round 2 of 13")).trimEnd().split("\n");
  expect(lines.at(-1)).toMatch(/q quit$/);
  expect(lines.at(-1).trim().length).toBe(Math.min(columns, 220) - 2);
});

test("--no-mouse leaves the mouse to the terminal", async () => {
  const terminal = openTerminal();
  await terminal.run("bunco", "--no-mouse");
  await terminal.see("Round 1 of 6");
  expect(terminal.ask(MODES)).toBe("1 0");
});

test.each(["C-z", "SIGTSTP", "SIGSTOP"])("after %s, fg redraws and plays on", async (how) => {
  const terminal = openTerminal({ program: BASH });
  await terminal.run("yahtzee");
  await terminal.see("Space roll");
  for (const left of ["2 rolls left", "1 roll left"]) {
    if (how === "C-z") terminal.press(how);
    else terminal.signal(how);
    await terminal.see("Stopped");
    // No program can act on SIGSTOP.
    expect(terminal.ask(MODES)).toBe(how === "SIGSTOP" ? "1 1" : "0 0");
    terminal.resize(left === "1 roll left" ? 80 : 120, 40);
    terminal.type("clear; fg");
    terminal.press("Enter");
    await terminal.see(
      left === "1 roll left" ? /^ Rattlecup.{50,60}Round/m : /^ Rattlecup.{80,}Round/m,
    );
    expect(terminal.ask(MODES)).toBe("1 1");
    terminal.press("Space");
    await terminal.see(left);
  }
});

test("the terminal's own colours are chosen in the menu, and remembered", async () => {
  const terminal = openTerminal({ env: { COLORTERM: "truecolor" } });
  const hasBackground = () =>
    /\[(\d+;)*(48|4[0-7]|10\d)[;m]/.test(terminal.screen({ colors: true }));
  await terminal.run();
  await terminal.see("Green felt");
  expect(hasBackground()).toBe(true);
  terminal.press("End", "Enter");
  await terminal.see("Your terminal's own");
  await expect.poll(hasBackground).toBe(false);
  terminal.press("q");
  await terminal.run("yahtzee");
  await terminal.see("Space roll");
  terminal.press("Space", "1");
  await terminal.see("1 HELD");
  expect(hasBackground()).toBe(false);
});

test("y puts the daily game's share line on the clipboard", async () => {
  const terminal = openTerminal();
  terminal.tmux("set-option", "-s", "set-clipboard", "on");
  await terminal.run("daily");
  await terminal.see("Space roll");
  terminal.type(" \r".repeat(13));
  await terminal.see("y copy result");
  terminal.press("y");
  const screen = await terminal.see("y copied");
  expect(terminal.tmux("show-buffer")).toMatch(/Rattlecup daily .* points/);
  expect(screen).toContain(terminal.tmux("show-buffer"));
});

test("with the slow solver, a hint says how far the coach has got", async () => {
  // Ink needs WebAssembly too, so only the coach's thread goes without.
  const preload = join(scratchFolder(), "no-wasm.cjs");
  writeFileSync(
    preload,
    'if (!require("node:worker_threads").isMainThread) delete globalThis.WebAssembly;',
  );
  const terminal = openTerminal({ env: { NODE_OPTIONS: `--require=${preload}` } });
  await terminal.run("yahtzee");
  await terminal.see("Space roll");
  terminal.press("Space", "h");
  expect(await terminal.see(/Solving this card… \d+%/)).toContain("Round 1 of 13");
});
