import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { loadGame, seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { open as openHistory } from "../src/features/history/history-screen.tsx";
import { openMenu } from "../src/features/menu/menu-screen.tsx";
import { open as openSetup } from "../src/games/yahtzee/yahtzee-setup.tsx";
import { hosted } from "./night/nights.ts";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { advance, rollingFairly, stock } from "./support/games.ts";
import { KEY, openScreen } from "./support/screen.ts";

const { enter, down, right, left, end, backspace } = KEY;
const bunco = (digits) => advance(newGame("bunco", { players: ["Ann"] }, rollingFairly(digits)));

test("keys typed ahead go from the menu into a game, which the menu then offers", async () => {
  const screen = await openScreen(openMenu);
  await screen.press(enter, enter, KEY.space, KEY.escape);
  await screen.see(/▸ Continue +Yahtzee, round 1: You/);
  await screen.press(enter);
  await screen.see("2 rolls left");
});

test("players and rules are set up, and remembered", async () => {
  const screen = await openScreen(openSetup);
  await screen.press(down, enter, "Qnn?", backspace, left, left, backspace, "A", enter);
  await screen.press(down, enter, KEY.paste("Bo\u001b[31m"), "\u0015", "Bo q", enter);
  await screen.press(down, down, enter, "\u001b[H", down, down, down, right, end, right);
  await screen.press(down, enter);
  await screen.see("Ann's turn");
  const again = (await openScreen(openSetup, screen)).frame();
  expect(again).toMatch(/1\. Ann .*\n.*2\. Bo q .*\n.*3\. Pip +‹ Expert[\s\S]*‹ Free choice ›/);
});

test("a name that can't be used is explained, and can be mended", async () => {
  const screen = await openScreen(openSetup);
  expect(await screen.press(down, down, enter, "YOU", enter)).toContain("Two players are called");
  expect(await screen.press("x".repeat(90), enter)).toContain("is longer than 40");
  expect(await screen.press("\u0015", "Cy", enter)).toContain("2. Cy");
  expect(await screen.press("x")).not.toContain("Cy");
});

test("the history gives the best and the average, and opens a game", async () => {
  const home = scratchFolder();
  await stock(home, bunco("111 134 124 123 123 123"), bunco("122 234 134 124 123 123 123"));
  const screen = await openScreen(openHistory, { home });
  expect(screen.frame()).toMatch(/ +2 +21 +11\.0/);
  expect(await screen.press(left)).toContain("No finished games yet.");
  await screen.press(right, enter);
  await screen.see("Game over");
});

test("one night's figures are called wins", async () => {
  const home = scratchFolder();
  await stock(home, advance(hosted(["Ann", "Bo", "Cy", "Di"])));
  const frame = (await openScreen(openHistory, { home })).frame();
  expect(frame).toMatch(/Ann \d+ wins?,[\s\S]*Ann +1 +\d+/);
});

test("the history opens on the bad saves if it has nothing else", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, "games"));
  writeFileSync(join(home, "games/bad.jsonl"), "x");
  expect((await openScreen(openHistory, { home })).frame()).toContain("This game is damaged");
});

test("a bad save is pointed out, and the others still open", async () => {
  const home = scratchFolder();
  await stock(home, newGame("bunco", { players: ["Ann"] }));
  writeFileSync(join(home, "games/bad.jsonl"), "\u001b[2J");
  const menu = await openScreen(openMenu, { home });
  expect(menu.frame()).toContain("1 saved game can't be opened.");
  await menu.press(enter);
  await menu.see("Ann's turn");
  const history = await openScreen(openHistory, { home });
  expect(await history.press(right)).toMatch(/This game is damaged[\s\S]*bad\.jsonl/);
});

test("a game goes out to a file and into another data folder, once", async () => {
  const [home, other] = [scratchFolder(), scratchFolder()];
  const game = advance(newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("out") }));
  await stock(home, game);
  const path = rattlecup(["export"], { home }).stdout.trim();
  expect(loadGame(readFileSync(path, "utf8")).toRecord()).toEqual(game.toRecord());

  writeFileSync(join(other, "notes.txt"), "mine");
  expect(rattlecup(["import", "notes.txt", path, path], { home: other })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Added Yahtzee: \[chosen seed\] Ann \d+\.\nAlready here/),
    stderr: "notes.txt: This is not a Rattlecup game.\n",
  });
  const [id] = /\w{8}(?= {2})/.exec(rattlecup(["history"], { home: other }).stdout);
  const refused = rattlecup(["export", id, "-o", "notes.txt"], { home: other });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") });
  expect(readFileSync(join(other, "notes.txt"), "utf8")).toBe("mine");
});
