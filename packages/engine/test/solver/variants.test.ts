import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice, startGame } from "../../src/index.ts";
import { parseVariant, scoringOf } from "../../src/yahtzee/index.ts";
import { playOut } from "../helpers.ts";
import { GRANS_RULES, smallVariants } from "../variants.ts";
import { compareSolvers, modelOf } from "./agreement.ts";
import { built } from "./built.ts";

const { simulateYahtzee, solve } = built("index");
const start = (variant, seed, players = ["Ann", "Bo"]) =>
  startGame("yahtzee", { players, variant }, { dice: seededDice(seed) });

// The figures are from a separate solver in double precision.
test.each([
  ["yahtzee", 254.587729],
  ["yatzy", 248.439989],
  ["yatzy-in-order", 150.216797],
  ["yacht", 166.955068],
  ["yacht-dice", 191.76088],
  [GRANS_RULES, 219.270524],
])("variant %# averages what it should", async (variant, mean) => {
  expect(Math.abs((await solve(variant)).expected - mean)).toBeLessThan(0.0005);
});

describe("in any small variant", () => {
  const check = (numRuns, ...args) =>
    fc.assert(fc.asyncProperty(smallVariants, ...args), { seed: 1, numRuns });

  test("the kernel agrees with the plain solver in every state", () =>
    check(12, async (variant) => {
      expect((await compareSolvers(parseVariant(variant))).worst).toBeLessThan(0.0005);
    }));

  test("a review's par + luck − lost is the score", () =>
    check(40, fc.array(fc.nat(), { minLength: 5 }), async (variant, picks) => {
      const game = playOut(start(variant, picks.join()), picks);
      const { players } = (await solve(variant)).review(game, { averageOnly: true });
      for (const { par, luck, lost, score } of players)
        expect(par + luck - lost).toBeCloseTo(score, 3);
    }));

  test("the kernel's chance of a target is the plain solver's", () =>
    check(25, fc.array(fc.nat(), { minLength: 5 }), fc.nat(120), async (input, picks, needed) => {
      const model = modelOf(parseVariant(input));
      const game = playOut(start(input, picks.join(), ["Ann"]), picks);
      const { card } = (await solve(input))
        .review(game)
        .players[0].decisions.find(({ round }) => round === model.states.boxCount - 1);
      const { total, upperBonus } = model.scoring.totals(card);
      const from = { ...model.states.of(card.boxes), banked: total - upperBonus };
      const { kernelChances, chancesWithoutKernel } = built("chances");
      const { forGoals } = await built("kernel").loadKernels();
      const [fast, plain] = [kernelChances(forGoals, model), chancesWithoutKernel(model)].map(
        (chances) => {
          const worth = chances(from, built("payoff").reaching(total + needed));
          return new (built("turn-plan").TurnPlan)(model, from.set, worth).start;
        },
      );
      expect(fast).toBeCloseTo(plain, 6);
    }));

  test("every level plays legally to the end, and the chances of winning add up to 1", () =>
    check(10, async (variant) => {
      const solver = await solve(variant);
      const levels = ["easy", "medium", "expert", "champion"];
      let game = start(variant, "levels", levels);
      while (!game.isOver) {
        const { state } = game;
        if (state.dice.length > 0)
          expect(solver.explain(state)).toMatchObject(solver.advise(state));
        game = game.after(solver.botMove(state, levels[state.player]));
      }
      for (const chances of solver.winChancesByTurn(game))
        expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 4);
    }));
});

test.each([["yatzy-in-order"], [GRANS_RULES]])(
  "simulated experts average par in variant %#",
  async (variant) => {
    const solver = await solve(variant);
    const { mean, sd, games, lastGame } = simulateYahtzee(solver, { games: 1000, seed: "par" });
    expect(Math.abs(mean - solver.expected)).toBeLessThan((4 * sd) / Math.sqrt(games));
    expect(Object.keys(lastGame.state.cards[0].boxes)).toHaveLength(
      scoringOf(solver.variant).boxes.length,
    );
  },
);

test.each([
  [{ boxes: { twos: 4 } }, "The boxes are filled in order, so Ones comes before Twos."],
  [{ boxes: { yahtzee: 50 } }, 'There is no box called "yahtzee".'],
  [{ boxes: { onePair: 3 } }, "One Pair can hold 0, 2, 4, 6, 8, 10 or 12, not 3."],
  [{ yahtzeeBonus: 100 }, "Extra Yahtzees can't have earned 100 on this card."],
])("a position that the variant can't have is refused: %j", async (changes, message) => {
  const solver = await solve("yatzy-in-order");
  expect(() => solver.advise({ dice: [1, 2, 3, 4, 5], rollsLeft: 0, ...changes })).toThrow(message);
});

test("a solver refuses a game of another variant", async () => {
  const { state } = start("yatzy", "other").after({ type: "roll", keep: [] });
  const solver = await solve("yacht");
  expect(() => solver.advise(state)).toThrow(`another card than this game's "Yatzy"`);
});
