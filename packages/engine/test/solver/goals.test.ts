import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice, startGame } from "../../src/index.ts";
import { CATEGORIES, cardTotals, JOKER_RULES, parseVariant } from "../../src/yahtzee/index.ts";
import { allRolls } from "../helpers.ts";
import { modelOf } from "./agreement.ts";
import { built } from "./built.ts";
import { cardWithout } from "./cards.ts";

const { moveFromAdvice, simulateYahtzee, solve } = built("index");
const solver = await solve();
const keepOf = (options, faces) => options.find(({ keep }) => keep?.join("") === faces);

function playedBy(levels, seed) {
  const players = levels.map((bot, seat) => ({ name: `Player ${seat}`, bot }));
  let game = startGame("yahtzee", { players }, { dice: seededDice(seed) });
  while (!game.isOver) game = game.after(solver.botMove(game.state, levels[game.state.player]));
  return game;
}

describe("odds", () => {
  test("match a count of every way for the last roll to fall", () => {
    const boxes = { twos: 6, chance: 20 };
    const { odds } = keepOf(solver.explain({ dice: [3, 4, 5, 5, 1], rollsLeft: 1, boxes }), "345");
    const endings = allRolls(2).map(
      (faces) => solver.advise({ dice: [3, 4, 5, ...faces], rollsLeft: 0, boxes })[0],
    );
    for (const box of CATEGORIES) {
      const hits = endings.filter(({ score, points }) => score === box && points > 0);
      expect(odds[box], box).toBeCloseTo(hits.length / 36, 12);
    }
  });

  test("allow for the second reroll", () => {
    const position = { dice: [2, 3, 4, 5, 5], rollsLeft: 2, ...cardWithout(["largeStraight"]) };
    const [best] = solver.explain(position);
    expect(best.odds.largeStraight).toBeCloseTo(1 - (2 / 3) ** 2, 12);
    const sixes = keepOf(solver.explain({ dice: [1, 1, 6, 6, 6], rollsLeft: 2 }), "666");
    expect(sixes.aims[0]).toEqual({
      category: "sixes",
      points: 24,
      count: 4,
      chance: expect.closeTo(0.424, 3),
    });
  });
});

describe("the chance of a target", () => {
  test.each(JOKER_RULES)(
    "is the same in the kernel and the plain solver under %s",
    async (rules) => {
      const model = modelOf(parseVariant("yahtzee", rules));
      const { forGoals } = await built("kernel").loadKernels();
      const ways = [
        built("chances").kernelChances(forGoals, model),
        built("chances").chancesWithoutKernel(model),
      ];
      const open = fc.shuffledSubarray([...CATEGORIES], { minLength: 1, maxLength: 3 });
      const cases = [open, fc.constantFrom(0, 50), fc.integer({ min: 0, max: 170 })] as const;
      const agree = fc.property(...cases, (open, yahtzee, needed) => {
        const card = cardWithout(open, { yahtzee });
        const { total, upperBonus } = cardTotals(card);
        const start = { ...model.states.of(card.boxes), banked: total - upperBonus };
        const [fast, plain] = ways.map((chances) => {
          const worth = chances(start, built("payoff").reaching(total + needed));
          return new (built("turn-plan").TurnPlan)(model, start.set, worth).start;
        });
        expect(fast).toBeCloseTo(plain, 6);
      });
      fc.assert(agree, { seed: 1, numRuns: 20 });
    },
  );

  test("puts the likeliest move first, even where it has a lower average", () => {
    const card = cardWithout(["chance"]);
    const position = { dice: [6, 6, 6, 6, 5], rollsLeft: 1, ...card };
    const [best] = solver.explain(position, { target: cardTotals(card).total + 30 });
    expect(best).toMatchObject({ keep: [6, 6, 6, 6], isLikelier: true });
    expect(best.chance).toBeCloseTo(1 / 6, 6);
    expect(solver.advise(position)[0].score).toBe("chance");
  });

  test("is what playing for it achieves", () => {
    const card = cardWithout(["fullHouse", "chance"]);
    const target = cardTotals(card).total + 45;
    const promised = [];
    const bot = (state) => {
      if (state.dice.length === 0) return { type: "roll", keep: [] };
      const [best] = solver.explain(state, { target });
      if (state.round === 12 && state.rollsLeft === 2) promised.push(best.chance);
      return moveFromAdvice(best);
    };
    const { counts, games } = simulateYahtzee(solver, { card, bot, games: 400, seed: "target" });
    const share = (numbers) => numbers.reduce((a, b) => a + b, 0) / games;
    expect(share(promised)).toBeGreaterThan(0.3);
    expect(Math.abs(share(counts.slice(target)) - share(promised))).toBeLessThan(0.07);
  });

  test("is refused with more than seven boxes open, or for a target that is no total", () => {
    const ask = (open, target) => () =>
      solver.explain(
        { dice: [1, 2, 3, 4, 6], rollsLeft: 0, ...cardWithout(CATEGORIES.slice(0, open)) },
        { target },
      );
    expect(ask(7, 0)()[0].chance).toBe(1);
    expect(ask(2, Number.MAX_SAFE_INTEGER)()[0].chance).toBe(0);
    expect(ask(8, 200)).toThrow("up to 7 boxes open, and this card has 8");
    for (const target of [-1, 2.5, "200"]) expect(ask(2, target)).toThrow("whole number");
  });
});

describe("the chance of winning", () => {
  test("is exact going into the last turn, and shares a tie", () => {
    const last = cardWithout(["yahtzee"]);
    const YAHTZEE_IN_THREE_ROLLS = 2_783_176 / 6 ** 10;
    const [ahead, level] = [cardWithout([], { chance: 25 }), cardWithout([])];
    expect(solver.winChances([ahead, last])[1]).toBeCloseTo(YAHTZEE_IN_THREE_ROLLS, 6);
    expect(solver.winChances([level, last])[0]).toBeCloseTo((1 - YAHTZEE_IN_THREE_ROLLS) / 2, 6);
    expect(solver.winChances([level, level, ahead, ahead])).toEqual([0, 0, 0.5, 0.5]);
  });

  test("has a row after each turn, which adds up to 1 and ends with the winner", () => {
    const game = playedBy(["easy", "expert", "medium"], "rows");
    const rows = solver.winChancesByTurn(game);
    expect(rows).toHaveLength(39);
    for (const row of rows) expect(row.reduce((a, b) => a + b)).toBeCloseTo(1, 5);
    expect(rows.at(-1).indexOf(1)).toBe(game.winners()[0].player);
  });
});

describe("the champion", () => {
  const seeds = ["a", "b", "c", "d"];
  const games = seeds.map((seed) => playedBy(["expert", "champion"], seed));
  const departures = games.flatMap((game) =>
    solver.review(game).players[1].decisions.filter(({ lost }) => lost > 0.05),
  );

  test("leaves the best average only in its last five turns", () => {
    expect(departures.length).toBeGreaterThan(0);
    expect(Math.min(...departures.map(({ round }) => round))).toBeGreaterThan(8);
  });

  test("is seen by a review to play for the win, with the same figures", () => {
    const forGoal = departures.flatMap((decision) => decision.forGoal ?? []);
    expect(forGoal.length).toBeGreaterThan(0);
    for (const { chance, otherwise } of forGoal) expect(chance).toBeGreaterThan(otherwise);
    const figures = ({ players }) => players.map(({ par, luck, lost }) => [par, luck, lost]);
    for (const game of games) {
      expect(figures(solver.review(game))).toEqual(
        figures(solver.review(game, { averageOnly: true })),
      );
    }
  });
});

test.each(JOKER_RULES)(
  "under %s, a simulation's quick expert makes the expert's moves",
  async (rules) => {
    const own = await solve(rules);
    const options = { games: 60, seed: "same", card: { boxes: { yahtzee: 50 } } };
    const slow = simulateYahtzee(own, { ...options, bot: (state) => own.botMove(state, "expert") });
    expect(simulateYahtzee(own, options).counts).toEqual(slow.counts);
  },
);
