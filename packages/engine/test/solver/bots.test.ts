import { expect, test } from "vitest";
import { BOT_LEVELS, seededDice, startGame } from "../../src/index.ts";
import { solve } from "../../src/solver/index.ts";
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
  const { solve } = built("index");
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
