import { describe, expect, test } from "vitest";
import { BOT_LEVELS, loadGame, saveGame } from "../../src/index.ts";
import { simulateBunco, simulateYahtzee, solve } from "../../src/solver/index.ts";
import { CATEGORIES } from "../../src/yahtzee/index.ts";
import { faultOf, vandalise } from "../helpers.ts";

const solver = await solve();

const ROLL = { type: "roll", keep: [] };
const firstBox = ({ options }) => ({ type: "score", category: options[0].category });
const hasty = (state) => (state.dice.length === 0 ? ROLL : firstBox(state));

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

test("a seed gives the games of Bunco that it always has", () => {
  expect(simulateBunco({ games: 100, seed: "bunco" }).mean).toBe(7.94);
});

describe("a strategy", () => {
  const run = (bot, more) => simulateYahtzee(solver, { bot, games: 3, seed: "own", ...more });

  test.each(BOT_LEVELS)("that copies the %s computer gets its totals", (level) => {
    expect(run((state) => solver.botMove(state, level)).counts).toEqual(run(level).counts);
  });

  test("gets the same dice for the same game, turn and roll, whatever it keeps", () => {
    const rolledBy = (keep, rollsLeft, more) => {
      const rolled = new Map();
      let game = 0;
      const bot = (state) => {
        if (state.dice.length === 0) return ROLL;
        const fresh = state.dice.filter((_, position) => !state.kept.includes(position));
        rolled.set(`${game} ${state.round} ${state.rollsLeft}`, fresh);
        return state.rollsLeft > rollsLeft ? { type: "roll", keep } : firstBox(state);
      };
      run(bot, { onProgress: () => game++, ...more });
      return rolled;
    };
    const all = rolledBy([], 0);
    expect(new Set([...all.values()].map(String)).size).toBeGreaterThan(110);
    const others = [
      ...rolledBy([0, 3], 1, { games: 2 }),
      ...rolledBy([4], 0, { card: { boxes: { ones: 3 } } }),
    ];
    expect(others).toHaveLength(2 * 13 * 2 + 3 * 12 * 3);
    for (const [roll, faces] of others) expect(faces).toEqual(all.get(roll).slice(0, faces.length));
  });

  test("can't change its total through the state", () => {
    const cheat = (state) => {
      const move = hasty(state);
      vandalise(state);
      return move;
    };
    expect(run(cheat).counts).toEqual(run(hasty).counts);
  });

  test.each([
    [() => ROLL, /^The strategy gave an illegal move in turn 1, with( \d){5}\. No rolls are left/],
    [() => ({ type: "score", category: "ones" }), /before its first roll\. Roll before/],
    [
      ({ dice }) => (dice[0] ? { type: "score", category: "ones" } : ROLL),
      /turn 2.*already filled/,
    ],
    [({ dice }) => ({ type: "roll", keep: [...dice.keys()] }), /All five dice are held/],
    [() => ({ type: "roll", keep: [6] }), /position must be a whole number from 0 to 4/],
    [() => undefined, /Expected an object/],
    [async () => ROLL, /use simulateYahtzeeAsync/],
  ])("is stopped at an illegal move, in any game: %s", (bot, words) => {
    for (const games of [1, 2]) {
      expect(faultOf(() => run(bot, { games }))).toEqual({
        code: "illegal-move",
        message: expect.stringMatching(words),
      });
    }
  });

  test("is a function or a level", () => {
    expect(faultOf(() => run("hard")).code).toBe("invalid-setup");
  });
});

describe("a starting card", () => {
  const zeros = Object.fromEntries(CATEGORIES.map((box) => [box, 0]));
  const run = (card, games = 1) => simulateYahtzee(solver, { card, games, seed: "card" });

  test("counts in the totals, with only its open boxes played", () => {
    const boxes = { ...zeros, yahtzee: 50, chance: undefined };
    const { games, mean, counts, lastGame } = run({ boxes, yahtzeeBonus: 200 }, 400);
    expect([games, counts.reduce((a, b) => a + b), lastGame.isOver]).toEqual([400, 400, true]);
    expect(counts.findIndex(Boolean)).toBeGreaterThanOrEqual(255);
    // Chance alone averages 23.3, and the 100 is worth a few points more.
    expect(mean).toBeGreaterThan(272);
    expect(mean).toBeLessThan(283);
  });

  test("that is empty gives the same games as none, and stays the caller's", () => {
    const card = { boxes: {} };
    expect(run(card, 3).counts).toEqual(run(undefined, 3).counts);
    simulateYahtzee(solver, { card, games: 1, bot: hasty });
    expect(Object.isFrozen(card.boxes)).toBe(false);
  });

  test.each([
    [{ boxes: { twos: 7 } }, "Twos can hold"],
    [{ boxes: { pair: 4 } }, "no box called"],
    [{ boxes: { ...zeros, chance: 5 } }, "Every box is filled"],
    [{ boxes: {}, yahtzeeBonus: 100 }, "can't have earned 100"],
    [{ ones: 3 }, "Expected a card"],
    [null, "Expected a card"],
  ])("is refused if it is %j", (card, words) => {
    expect(faultOf(() => run(card))).toEqual({
      code: "invalid-position",
      message: expect.stringContaining(words),
    });
  });
});
