import { readFileSync } from "node:fs";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { openTerminal } from "./tmux.ts";

const MODES = "#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag}";

test.each([
  ["q", 0],
  ["C-c", 0],
  ["SIGTERM", 143],
])("%s leaves the terminal as it was found", async (end, status) => {
  const terminal = openTerminal();
  await terminal.shell("stty -g > before; echo earlier output");
  await terminal.run("bunco");
  await terminal.see("Round 1 of 6");
  expect(terminal.ask(MODES)).toBe("1 0 0 1");
  if (end === "SIGTERM") terminal.signal(end);
  else terminal.press(end);
  const screen = await terminal.see(`status ${status}`);
  expect(screen).toMatch(/^earlier output$/m);
  expect(screen).not.toContain("Round");
  expect(terminal.ask(MODES)).toBe("0 1 1 0");
  await terminal.shell("stty -g | cmp - before; echo compared $?");
  await terminal.see("compared 0");
});

test("a window that is too small says so and takes no moves, and then one clean frame returns", async () => {
  const terminal = openTerminal({ env: { CI: "true", DEV: "true", FORCE_COLOR: "2" } });
  await terminal.run("yahtzee", "--players", "山田太郎,Zoë 🎲,Bo");
  const before = await terminal.see("q quit");
  const cardRows = before.split("\n").filter((line) => line.endsWith("▌"));
  expect(cardRows.map((row) => stringWidth(row))).toEqual(Array(18).fill(80));

  terminal.resize(50, 24);
  expect(await terminal.see("It is 50×24")).not.toContain("Round");
  terminal.press("Space");
  terminal.resize(51, 24);
  await terminal.see("It is 51×24");
  terminal.resize(120, 40);
  expect((await terminal.see("Latest turns")).match(/Round 1/g)).toHaveLength(1);
  terminal.resize(80, 24);
  await expect.poll(() => terminal.screen()).toBe(before);
});

test("NO_COLOR draws in outline, with no colour at all", async () => {
  const terminal = openTerminal({ env: { NO_COLOR: "1", COLORTERM: "truecolor" } });
  await terminal.run("yahtzee");
  await terminal.see("3 rolls left");
  terminal.press("Space", "1");
  await terminal.see("╔═══════╗");
  expect(terminal.screen({ colors: true })).not.toContain("\u001b");
});

test("--screen-reader adds lines and never redraws", async () => {
  const terminal = openTerminal({ rows: 50 });
  await terminal.run("bunco", "--screen-reader");
  await terminal.see("Press Space to roll");
  terminal.press("Space");
  const screen = await terminal.see(/You rolled \d, \d, \d/);
  expect(screen.match(/Keys: /g)).toHaveLength(1);
  expect(terminal.ask(MODES)).toBe("0 1 1 0");
});

test("the classic turn reads on a terminal as it does in a pipe", async () => {
  const terminal = openTerminal({ rows: 80 });
  await terminal.run("classic", "yahtzee", "--dice", "6,1,2,4,5,3");
  await terminal.see("Enter die");
  terminal.press("1 3 4 5", "Enter");
  await terminal.see(/Large Straight: 40[\s\S]*Enter die/);
  terminal.press("1 2 3 4 5", "Enter");
  const sample = new URL("../test/samples/classic/yahtzee-turn.txt", import.meta.url);
  expect(await terminal.see("status 0")).toContain(readFileSync(sample, "utf8"));
});
