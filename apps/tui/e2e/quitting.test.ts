import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTerminal } from "./tmux.ts";

test("the daily game's share line stays on the screen, if it was on show", async () => {
  const terminal = openTerminal();
  await terminal.run("daily");
  await terminal.see("3 rolls left");
  terminal.type(" \r".repeat(13));
  await terminal.see("The expert scored");
  terminal.press("Escape");
  await terminal.see("History");
  terminal.press("q");
  expect(await terminal.see("status 0")).not.toContain("Rattlecup daily");

  await terminal.run("daily");
  await terminal.see("The expert scored");
  terminal.press("q");
  await terminal.see(/^🎲 Rattlecup daily \d{4}-.*\nstatus 0/m);
});

test("a game that could not be saved is pointed out", async () => {
  const terminal = openTerminal();
  writeFileSync(join(terminal.home, "games"), "in the way");
  await terminal.run("yahtzee");
  await terminal.see("isn't being saved");
  terminal.press("Space", "q");
  expect(await terminal.see("status 0")).toMatch(/^1 game could not be saved\. The data folder/m);
});
