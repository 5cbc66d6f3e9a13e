import { newGame } from "@rattlecup/client/match";
import { seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { open as openDaily } from "../src/daily/open-daily.ts";
import { playGame } from "../src/game/open-game.ts";
import { open as openHistory } from "../src/history/history-screen.tsx";
import { scratchFolder } from "./support/command.ts";
import { advance, rolling, start, stock } from "./support/games.ts";
import { KEY, openScreen } from "./support/screen.ts";

const { space, enter } = KEY;
const finished = (players) => advance(newGame("yahtzee", { players }, { dice: seededDice("r") }));
const summaries = async ({ store }) => (await store.list()).summaries;

test("a hint names the best move and the costs, sets it up, and marks the game", async () => {
  const screen = await start("yahtzee", { players: ["Ann"] }, rolling("61626 66"));
  expect(await screen.press("h")).toContain("Roll first");
  expect(await summaries(screen)).toMatchObject([{ hinted: false }]);
  expect(await screen.press(space, "h", "2")).toMatch(/2 HELD[\s\S]*The coach is thinking/);
  await screen.see(/Keep 6 6 6 +best.*\n.*costs \d/);
  expect(await screen.press("h")).toMatch(/1 HELD +2 +3 HELD +4 +5 HELD/);
  expect(await screen.press(space)).not.toContain("best");
  expect(await summaries(screen)).toMatchObject([{ hinted: true }]);
});

test("a whole game against a computer, skipping its turns", async () => {
  const screen = await start("yahtzee", { players: ["Ann", { name: "Pip", bot: "expert" }] });
  for (let round = 1; round <= 13; round++) {
    await screen.see(`Round ${round} of 13`);
    expect(await screen.press(space, enter)).toContain("Pip rolls in");
    await screen.press("s");
  }
  await screen.see(/Game over[\s\S]*The dice (gave|took)/);
});

test("the review adds up, and lists each player's costliest decisions first", async () => {
  const screen = await openScreen(playGame({ game: finished(["Ann", "Bo"]) }));
  await screen.press("r");
  const frame = (await screen.see("Ann scored")).replaceAll("−", "-");
  const [, score, par, luck, lost] = /scored (\d+): par (\S+), luck (\S+), points lost (\S+)/
    .exec(frame)
    .map(Number);
  expect(Math.abs(par + luck - lost - score)).toBeLessThan(0.16);
  const costs = [...frame.matchAll(/(?:Blunder|Mistake) +-(\S+)/g)].map(([, cost]) => Number(cost));
  expect(costs).toHaveLength(8);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(frame).toMatch(/Better: .*Expected final score/);
  expect(await screen.press(KEY.right)).toContain("Bo scored");
  expect(await screen.press("r")).toContain("Game over");
});

test("the history works out the points lost in games that came from elsewhere", async () => {
  const home = scratchFolder();
  await stock(home, finished(["Ann"]));
  const screen = await openScreen(openHistory, { home });
  const [, lost] = /Points lost per game: average (\S+)/.exec(await screen.see("Points lost"));
  expect(screen.frame()).toContain(`(${lost} lost)`);
  expect((await summaries(screen))[0].players[0].lost).toBeCloseTo(Number(lost), 1);
});

test("the daily game has no hints, meets the expert, and is played once", async () => {
  const screen = await openScreen(openDaily);
  expect(await screen.press(space, "h")).toContain("The daily game has no hints.");
  await screen.press(enter, (space + enter).repeat(12));
  expect(await screen.see("The expert scored")).toMatch(/1-day[\s\S]*Rattlecup daily \d{4}-/);
  expect((await openScreen(openDaily, screen)).frame()).toContain("Game over");
});
