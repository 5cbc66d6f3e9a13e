import { expect, test } from "vitest";
import { openTerminal } from "./tmux.ts";

test("a whole game of Yahtzee from the menu, which the history then lists", async () => {
  const terminal = openTerminal();
  await terminal.run();
  await terminal.see("▸ Yahtzee");
  terminal.press("Enter", "Enter");
  for (let round = 1; round <= 13; round++) {
    await terminal.see(`Round ${round} of 13`);
    terminal.press("Space", "1", "2", "Space", "Down", "Enter");
  }
  const [, total] = /You scored (\d+) points/.exec(await terminal.see("Game over"));
  terminal.press("q");
  await terminal.see("status 0");
  await terminal.run("history");
  expect(await terminal.see("1 game")).toContain(`best ${total}, average ${total}.0`);
});
