import { expect, test } from "vitest";
import { AWKWARD_NAMES, rolling, start } from "./support/games.ts";
import { KEY } from "./support/screen.ts";

const { space, enter } = KEY;
const MISSES = "234 134 124 123 123 123";

test("a Bunco waits for its call, and a whole game ends after round 6", async () => {
  const screen = await start("bunco", { players: ["Ann"] }, rolling(`113 111 ${MISSES.slice(4)}`));
  expect(await screen.press(enter)).toContain("There is no Bunco to call.");
  expect(await screen.press(space)).toContain("Ann rolled 1, 1, 3. 2 points.");
  expect(await screen.press(space, space)).toContain('Call "Bunco!" to take your points.');
  expect(await screen.press(enter)).toMatch(/Round 2 of 6[\s\S]*Ann +23( +·){5} +1 +· +23/);
  expect(await screen.press(space.repeat(9))).toContain("Game over. Ann scored 23 points.");
  await screen.press("p");
  await screen.see("Round 1 of 6");
});

test("eight players who tie all win", async () => {
  const dice = MISSES.replace(/\d+/g, (roll) => roll.repeat(8));
  const screen = await start("bunco", { players: AWKWARD_NAMES }, rolling(dice));
  const frame = await screen.press(space.repeat(48));
  expect(frame).toContain("Game over");
  expect(frame.match(/★/g)).toHaveLength(8);
});

test("computers take their own turns, and can be hurried", async () => {
  const players = ["Ann", { name: "Pip", bot: "easy" }];
  const screen = await start("bunco", { players }, rolling("234 235 134 222"));
  expect(await screen.press(space, space)).toContain("The computer is playing.");
  await screen.see("Pip rolled 2, 3, 5.");
  expect(await screen.press(space, "s")).toMatch(/Round 3 of 6[\s\S]*Pip \(computer\) +0 +21/);
});

test("auto-roll rolls and calls", async () => {
  const screen = await start("bunco", { players: ["Ann"] }, rolling("111 134 124"));
  expect(await screen.press("a")).toContain("Auto-roll is on.");
  await screen.see(/Ann +21 /);
  expect(await screen.press("a")).toContain("Press Space");
});

test("a round's last roll leaves the table when the next target comes up", async () => {
  const screen = await start("bunco", { players: ["Ann"] }, rolling("246"));
  const frame = await screen.press(KEY.space);
  expect(frame).toMatch(/Round 2 of 6.*End of round 1: Ann rolled 2, 4, 6\./s);
  expect(frame).not.toContain("●");
});
