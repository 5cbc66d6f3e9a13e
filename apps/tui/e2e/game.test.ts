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

test("a whole game of Bunco with seven computers, in a window a row short", async () => {
  const terminal = openTerminal({ rows: 23 });
  await terminal.run("bunco", "--computers", "7", "--seed", "e2e");
  await terminal.see("Round 1 of 6");
  const playOn = () => {
    terminal.press("Space", "Enter", "s");
    return terminal.screen();
  };
  await expect.poll(playOn, { interval: 50 }).toContain("Game over");
});

test.each(["q", "C-c", "SIGKILL"])(
  "resume restores the dice and the holds after %s",
  async (end) => {
    const terminal = openTerminal();
    await terminal.run("yahtzee");
    await terminal.see("3 rolls left");
    terminal.press("Space", "Space", "2", "5");
    const cardOf = (screen) => screen.match(/\+\d+/g);
    // A frame can be caught half drawn, so each wait includes the card's last box.
    const before = await terminal.see(/5 HELD[\s\S]*Yahtzee +\+\d+ /);
    if (end === "SIGKILL") terminal.signal(end);
    else terminal.press(end);
    await terminal.see(end === "SIGKILL" ? "status 137" : "status 0");

    const next = openTerminal({ home: terminal.home });
    await next.run("resume");
    const after = await next.see(/1 roll left[\s\S]*2 HELD +3 +4 +5 HELD[\s\S]*Yahtzee +\+\d+ /);
    expect(cardOf(before)).toHaveLength(13);
    expect(cardOf(after)).toEqual(cardOf(before));
  },
);

test("two copies of one game take turns, and the coach answers from its worker", async () => {
  const first = openTerminal();
  const second = openTerminal({ home: first.home });
  await first.run("yahtzee");
  await first.see("3 rolls left");
  await second.run("resume");
  await second.see("3 rolls left");
  first.press("Space");
  await second.see("2 rolls left");
  second.press("Enter", "Space", "h");
  await first.see(/Round 2 of 13[\s\S]*2 rolls left/);
  await second.see("perfect play averages");
  second.press("q");
  await second.see("status 0");
});

test("a disk that fills up in the middle of a write brings a warning, and spoils nothing", async () => {
  const terminal = openTerminal();
  await terminal.shell("ulimit -f 2; echo limited");
  await terminal.see(/^limited/m);
  await terminal.run("yahtzee");
  for (let round = 1; round <= 8; round++) {
    await terminal.see(`Round ${round} of 13`);
    terminal.press("Space", "Enter");
  }
  await terminal.see(/Round 9 of 13[\s\S]*This game isn't being saved/);

  const next = openTerminal({ home: terminal.home });
  await next.run("resume");
  const [, round] = /Round (\d)/.exec(await next.see(/Round [2-8] of 13/));
  next.press("Space", "Enter");
  await next.see(`Round ${Number(round) + 1} of 13`);
  next.press("q");
  expect(await next.see("status 0")).not.toContain("could not be saved");
});
