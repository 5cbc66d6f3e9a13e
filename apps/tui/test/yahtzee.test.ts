import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { openGame } from "@rattlecup/client/storage";
import { seededDice } from "@rattlecup/engine";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { playGame, resumeGame } from "../src/games/open-game.ts";
import { scratchFolder } from "./support/command.ts";
import { AWKWARD_NAMES, advance, rolling, start } from "./support/games.ts";
import { KEY, openScreen } from "./support/screen.ts";

const { space, enter, up, down, tab } = KEY;
const solo = (digits, screenOptions = {}) =>
  start("yahtzee", { players: ["Ann"] }, { ...rolling(digits), meta: { id: "g" } }, screenOptions);
/** The text of the felt, with its line breaks taken out. */
const felt = (frame) => frame.replace(/^(.{50}).*$/gm, "$1").replace(/\s+/g, " ");

test("a whole game, one key at a time, and then another", async () => {
  const screen = await start("yahtzee", { players: ["Ann"] }, { meta: { id: "g" } });
  for (let round = 1; round <= 13; round++) {
    expect(screen.frame()).toContain(`Round ${round} of 13`);
    for (const key of [space, "2", space, down, enter]) await screen.press(key);
  }
  const { game } = await openGame(screen.store, "g");
  const over = `Game over. Ann scored ${game.standings()[0].total} points.`;
  expect(await screen.press(enter, enter, space)).toContain(over);
  await screen.press("p");
  expect(await screen.see("Round 1 of 13")).toContain("Ann's turn");
});

test("eight awkward names line up, from the first roll to the result", async () => {
  const screen = await start("yahtzee", { players: AWKWARD_NAMES }, { dice: seededDice("eight") });
  const expectStraightEdge = (frame) => {
    const rows = frame.split("\n").filter((line) => line.endsWith("│"));
    expect(rows).toHaveLength(18);
    expect(new Set(rows.map((row) => stringWidth(row))).size).toBe(1);
  };
  for (const _ of AWKWARD_NAMES) {
    expectStraightEdge(await screen.press(space));
    expectStraightEdge(await screen.press(tab));
    expectStraightEdge(await screen.press(enter));
  }
  const finished = advance(
    newGame("yahtzee", { players: AWKWARD_NAMES }, { dice: seededDice("eight") }),
  );
  const result = (await openScreen(playGame({ game: finished }))).frame();
  expect(result).toMatch(/Game over\.[\s\S]*1\. [\s\S]*8\. /);
  expectStraightEdge(result);
});

test("a roll shows pips and previews, and only the die that is held stays", async () => {
  const screen = await solo("33125 3666");
  await screen.press(space);
  const frame = await screen.see("│     ● │ │     ● │ │       │ │     ● │ │ ●   ● │");
  expect(frame).toMatch(/▸ Threes +\+6 /);
  expect(frame).toMatch(/Chance +\+14 /);
  expect(await screen.press("2")).toMatch(/╭─+╮ ╔═+╗ ╭[\s\S]* 1 +2 HELD +3 /);
  expect(await screen.press(space)).toMatch(/▸ Full House +\+25 /);
});

test("keys that arrive together each see what the one before did", async () => {
  const screen = await solo("66612 63 6");
  const frame = await screen.press(space, "123", space, "4", space, up, enter);
  expect(felt(frame)).toContain("Ann scored 30 in Chance");
  const { game } = await openGame(screen.store, "g");
  expect(game.state.lastFilled.dice).toEqual([6, 6, 6, 6, 6]);
});

test("a key that can't be played says why, and costs nothing", async () => {
  const screen = await solo("12346 12346 12346");
  expect(await screen.press(enter)).toContain("Roll before you pick a box.");
  expect(await screen.press(space, "12345", space)).toContain("All five dice are held");
  expect(await screen.press("12345", space, space, space)).toContain("No rolls are left");
  expect(await screen.press(KEY.paste("q\r"))).not.toContain("No rolls are left");
  expect((await openGame(screen.store, "g")).game.length).toBe(3);
});

test("undo gives back the same dice and rolls, but never a roll", async () => {
  const screen = await solo("12345 22222");
  const frame = await screen.press(space, enter, "u");
  expect(frame).toMatch(/2 rolls left[\s\S]*▸ Large Straight +\+40/);
  expect(await screen.press(enter, space, "u")).toContain("A roll can't be taken back.");
});

test("the joker is explained, limits the cursor, and its 100 has a row", async () => {
  const screen = await solo("44444 44444 44444");
  await screen.press(space, enter, space, down);
  expect(felt(screen.frame())).toContain("Extra Yahtzee: +100! It must go in Fours");
  expect(screen.frame()).toMatch(/▸ Fours +\+20[\s\S]*Extra Yahtzees +\+100/);
  expect(await screen.press(enter, space)).toMatch(/▸ Large Straight +\+40/);
  expect(await screen.press(enter)).toMatch(/Extra Yahtzees +200 .*\n.*Total +310/);
});

test("a resumed game has the same dice, holds and rolls left", async () => {
  const screen = await solo("12346 55566");
  await screen.press(space, space, "14", "q");
  await screen.ended;
  const frame = (await openScreen(resumeGame("g"), screen)).frame();
  expect(frame).toMatch(/1 roll left[\s\S]*1 HELD +2 +3 +4 HELD +5[\s\S]*Full House +\+25/);
});

test("a second copy follows the first, and then plays on", async () => {
  const first = await solo("12345");
  const second = await openScreen(resumeGame("g"), first);
  await first.press(space);
  await second.see(/Large Straight +\+40/);
  await second.press(enter);
  await first.see("Ann scored 40 in Large Straight.");
});

test("play goes on with a warning when nothing can be saved", async () => {
  const home = join(scratchFolder(), "a file");
  writeFileSync(home, "");
  const screen = await solo("12345", { home });
  await screen.press(space, enter);
  expect(await screen.see("This game isn't being saved")).toMatch(/Total +40/);
});

test("help lists the keys and the rules, and leaves the game as it was", async () => {
  const screen = await solo("12345");
  expect(await screen.press(space, "?")).toMatch(/1-5 +Hold a die/);
  expect(await screen.press(KEY.right)).toMatch(/Full House .* 25/);
  expect(await screen.press(KEY.right)).toContain("Free choice");
  expect(await screen.press(KEY.right)).toContain("Champion");
  expect(await screen.press(space)).toContain("2 rolls left");
});

test("a screen reader gets sentences and no drawings", async () => {
  const screen = await solo("12346", { isScreenReader: true });
  const frame = await screen.press(space, "5");
  expect(frame).toContain("Ann rolled 1, 2, 3, 4, 6. 2 rolls left.");
  expect(frame).toContain("Held: die 5 (a 6).");
  expect(frame).toContain("Small Straight: 30 points.");
  expect(frame).not.toMatch(/[─-◿]/);
});
