import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hintFor } from "@rattlecup/client/coach";
import { markedLines } from "@rattlecup/client/games/yahtzee";
import { newGame } from "@rattlecup/client/match";
import { loadGame, saveGame, seededDice } from "@rattlecup/engine";
import { CATEGORIES, possiblePoints } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { playGame } from "../src/games/open-game.ts";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { advance } from "./support/games.ts";
import { KEY, openScreen, VIEWPORTS } from "./support/screen.ts";

const fileOf = (name) => join(import.meta.dirname, "samples/positions", `${name}.json`);
const sample = (name) => loadGame(readFileSync(fileOf(name), "utf8"));
const wordsOf = (text) => text.replace(/[│▌▐\s]+/g, " ");

async function openReview(viewport?) {
  const screen = await openScreen(playGame({ game: sample("champion-graded") }), { viewport });
  await screen.press("r");
  await screen.see("Ann scored");
  return screen;
}

test.each([
  ["extra-yahtzee-wins", /best: wins .*Plays for an extra Yahtzee/],
  ["five-twos-win", /best: wins .*Plays for an extra Yahtzee/],
  ["only-a-tie", /best: ties 19%/],
])("the hint in %s is whole at 80×24, with its best move marked", async (name, best) => {
  const game = sample(name);
  const screen = await openScreen(playGame({ game }));
  await screen.press("h");
  const frame = await screen.see("best: ");
  const panel = wordsOf(frame.replace(/^(.{50}).*$/gm, "$1"));
  expect(panel).toMatch(best);

  const { dice, rollsLeft, cards, player, variant } = game.state;
  const position = { dice, rollsLeft, ...cards[player] };
  const rivals = cards.toSpliced(player, 1);
  const hint = await hintFor(screen.coach, { position, variant }, { rivals });
  for (const { move, verdict, reason } of markedLines(hint))
    expect(panel).toContain(`${move} ${verdict} ${reason}`);
  expect(wordsOf(frame)).toContain(hint.outlook);
});

test("a hint that is too long for the dice leaves them one row", async () => {
  const screen = await openScreen(playGame({ game: sample("long-hint") }));
  await screen.press("h");
  const frame = await screen.see("best: ");
  expect(frame).toMatch(/(\[\d\] (HELD)? +){5}/);
  expect(frame).toMatch(/^ ╰─{47}╯/m);
});

test("the champion makes no mistake, and its level is beside its name", () => {
  const { stdout } = rattlecup(["review", fileOf("champion-graded")]);
  expect(stdout).toMatch(/Pip \(champion\): \d+ points\n(.*\n){5}.*Slip 0, Mistake 0, Blunder 0/);
  expect(stdout).toMatch(/Chance of winning .*Pip \(champion\)/);
});

test("f plays on from a decision, in a new game that is marked", async () => {
  const screen = await openReview();
  expect(await screen.press("?", KEY.right)).toMatch(/Slip +Costs under 3 points, or under 1.5%/);
  await screen.press(KEY.escape, "o", KEY.end, "f");
  expect(await screen.see("Played on: Yahtzee")).toMatch(/Round 13 of 13.*Ann's turn.*no figures/s);
  await expect.poll(async () => (await screen.store.list()).summaries).toHaveLength(2);
});

test("a game that was played by link can be played on at this keyboard", async () => {
  const file = join(import.meta.dirname, "online/samples/yahtzee-v1.json");
  const game = loadGame(readFileSync(file, "utf8"));
  expect(game.header.dice.kind).toBe("fair");
  const screen = await openScreen(playGame({ game }));
  await screen.press("r");
  await screen.see("points lost");
  await screen.press("o", "f");
  await screen.see("Played on");
  expect(await screen.press(KEY.space)).toContain("1 roll left");
});

test.each([VIEWPORTS.wide, VIEWPORTS.huge, { columns: 120, rows: 29 }, { columns: 160, rows: 24 }])(
  "at $columns×$rows, the review has the card and the reasons beside its list",
  async (viewport) => {
    const screen = await openReview(viewport);
    const frame = await screen.see(/Plays for|A sure/);
    for (const part of [/▸ Round \d+, roll/, / played/, /Ones/, /Total/])
      expect(frame).toMatch(part);
  },
);

test("a game from a given card keeps its rounds' numbers, and is played again from that card", async () => {
  const open = ["sixes", "chance"];
  const filled = CATEGORIES.filter((id) => !open.includes(id));
  const card = { boxes: Object.fromEntries(filled.map((id) => [id, possiblePoints(id)[1]])) };
  const setup = { players: ["Ann", "Bo"], card };
  const game = advance(newGame("yahtzee", setup, { dice: seededDice("card") }));
  const home = scratchFolder();
  writeFileSync(join(home, "game.json"), saveGame(game));
  expect(rattlecup(["review", "game.json"], { home }).stdout).toMatch(
    /winning.*\nAfter round 12 .*\nAfter round 13 [\s\S]*in (Sixes|Chance), in round 1[23]\./,
  );

  const screen = await openScreen(playGame({ game }));
  await screen.press("r");
  expect(await screen.see("Expected final score")).toMatch(/▲ round 1[23]|round 1[23] ▲/);
  await screen.press(KEY.escape);
  await screen.see("Game over");
  await screen.press("p");
  expect(await screen.see("Round 12 of 13")).toContain("counts in no figures");
});
