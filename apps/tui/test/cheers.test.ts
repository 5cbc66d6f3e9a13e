import { newGame } from "@rattlecup/client/match";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { playGame } from "../src/games/open-game.ts";
import { scratchFolder } from "./support/command.ts";
import { rollingFairly, stock } from "./support/games.ts";
import { openScreen } from "./support/screen.ts";

/** A finished game in which each player rolls their own five dice on every turn. */
function finished(players, dice: string, day: number) {
  const meta = { startedAt: new Date(day * 86_400_000).toISOString() };
  let game = newGame("yahtzee", { players }, { ...rollingFairly(dice.repeat(13)), meta });
  for (const category of CATEGORIES) {
    for (const _ of players)
      game = game.after({ type: "roll", keep: [] }).after({ type: "score", category });
  }
  return game;
}

const computer = { name: "Max", bot: "easy" };

test.each([
  ["a win against a computer", ["Ann", computer], "66655 11223", "You win!"],
  ["a win among people", ["Ann", "Bo"], "11223 66655", "Well won!"],
  ["a loss", ["Ann", computer], "11223 66655", undefined],
  ["a first solo game", ["Ann"], "66655", undefined],
])("the cheer for %s", async (_, players, dice, cheer) => {
  const screen = await openScreen(playGame({ game: finished(players, dice, 1) }), {
    isScreenReader: true,
  });
  const frame = await screen.see("Game over.");
  expect(frame.match(/You win!|Well won!|New best!/)?.[0]).toBe(cheer);
});

test("a personal best has to beat that person's own earlier games", async () => {
  const home = scratchFolder();
  const [first, best, later] = ["11223", "66655", "22334"].map((dice, day) =>
    finished(["Ann"], dice, day + 2),
  );
  await stock(home, finished(["Bo"], "66665", 1), first, best, later);
  const look = (game) => openScreen(playGame({ game }), { home, isScreenReader: true });
  await (await look(best)).see(/New best!.*A personal best!/s);
  const screen = await look(later);
  // The review takes longer than a look at the history.
  await expect.poll(screen.frame).not.toContain("Press r for the review");
  expect(screen.frame()).not.toContain("personal best");
});
