import { expect, test } from "vitest";
import { BOT_LEVELS, loadGame, saveGame, seededDice, startGame } from "../../src/index.ts";
import { simulateBunco, simulateYahtzee, solve } from "../../src/solver/index.ts";
import { JOKER_RULES } from "../../src/yahtzee/index.ts";
import { faultOf, playOut, yahtzeeAfter } from "../helpers.ts";
import { built } from "./built.ts";

const solver = await solve();

test.each([
  ["easy", 170],
  ["medium", 220],
  ["expert", 254.6],
])("the %s computer averages about %d", async (bot, target) => {
  const { simulateYahtzee, solve } = built("index");
  const { mean } = simulateYahtzee(await solve(), { bot, games: 500, seed: "levels" });
  expect(Math.abs(mean - target)).toBeLessThan(8);
});

test.each(JOKER_RULES)("under %s, moves are legal and depend on the state alone", async (rules) => {
  const [one, other] = [await solve(rules), await solve(rules)];
  const players = BOT_LEVELS.map((bot) => ({ name: bot, bot }));
  let game = startGame("yahtzee", { players, rules }, { dice: seededDice(rules) });
  const played = [];
  while (!game.isOver) {
    const move = one.botMove(game.state, players[game.state.player].bot);
    played.unshift([structuredClone(game.state), move]);
    game = game.after(move);
  }
  for (const [state, move] of played) {
    expect(other.botMove(state, players[state.player].bot)).toEqual(move);
  }
});

test.each(BOT_LEVELS)("the %s computer takes a Yahtzee and a large straight", (level) => {
  const move = (dice) => solver.botMove(yahtzeeAfter([dice]).state, level);
  expect(move("22222")).toEqual({ type: "score", category: "yahtzee" });
  expect(move("23456")).toEqual({ type: "score", category: "largeStraight" });
});

test("there is no move for an unknown level or a finished game", () => {
  const game = startGame("yahtzee", { players: ["Ann"] });
  expect(faultOf(() => solver.botMove(game.state, "toString")).code).toBe("invalid-setup");
  expect(faultOf(() => solver.botMove(playOut(game).state, "easy")).code).toBe("invalid-position");
});

test("a simulation repeats with its seed, reports progress and ends with a real record", () => {
  const progress = [];
  const run = (seed, onProgress) => simulateYahtzee(solver, { games: 3, seed, onProgress });
  const { counts, mean, lastGame } = run("a", (played) => progress.push(played));
  expect(progress).toEqual([1, 2, 3]);
  expect(run("a").counts).toEqual(counts);
  expect(run("b").counts).not.toEqual(counts);
  expect(counts.reduce((sum, count, total) => sum + count * total, 0) / 3).toBe(mean);
  const [{ score, lost }] = solver.review(loadGame(saveGame(lastGame))).players;
  expect(counts[score]).toBeGreaterThan(0);
  expect(lost).toBe(0);
});

test("20,000 games of Bunco agree with the exact figures", () => {
  const { mean, sd } = simulateBunco({ games: 20_000, seed: "bunco" });
  expect(Math.abs(mean - 7.487399)).toBeLessThan(0.18);
  expect(Math.abs(sd - 6.441716)).toBeLessThan(0.25);
});

test.each([0, -1, 1.5, Number.NaN, "10"])("%j games are refused", (games) => {
  expect(faultOf(() => simulateBunco({ games })).code).toBe("invalid-setup");
});
