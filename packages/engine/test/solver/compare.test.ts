import { describe, expect, it } from "vitest";
import { loadGame, saveGame, seededDice, startGame } from "../../src/index.ts";
import {
  compareBots,
  simulateBunco,
  simulateYahtzee,
  simulateYahtzeeAsync,
  solve,
} from "../../src/solver/index.ts";
import { Sample } from "../../src/solver/interval.ts";
import { cardTotals } from "../../src/yahtzee/index.ts";

const solver = await solve();
const ROLL = { type: "roll", keep: [] };
const expert = (state) => solver.botMove(state, "expert");
const RUN = { games: 40, seed: "pair" };

describe("comparing two bots", () => {
  it("plays the games that each would in a simulation, and pairs them", async () => {
    const [easy, medium, pairs] = [[], [], []];
    simulateYahtzee(solver, { ...RUN, bot: "easy", onGame: (total) => easy.push(total) });
    const bot = async (state) => solver.botMove(state, "medium");
    await simulateYahtzeeAsync(solver, { ...RUN, bot, onGame: (total) => medium.push(total) });
    const onGame = (...pair) => pairs.push(pair);
    const { means, difference, interval } = await compareBots(solver, "easy", bot, {
      ...RUN,
      onGame,
    });
    expect(pairs).toEqual(easy.map((total, game) => [total, medium[game]]));
    const gaps = pairs.map(([a, b]) => a - b - difference);
    const error = Math.sqrt(gaps.reduce((sum, gap) => sum + gap ** 2, 0) / 39 / 40);
    expect(difference).toBeCloseTo(means[0] - means[1]);
    expect(interval[1] - difference).toBeCloseTo(2.0227 * error, 2);
  });

  it("finds no difference, and no loss, between two ways of asking the expert", async () => {
    const { interval, losses } = await compareBots(solver, "expert", expert, RUN);
    const none = { total: 0, keeps: [0, 0], box: 0, boxes: {}, costliest: [] };
    expect([interval, losses]).toEqual([
      [0, 0],
      [none, none],
    ]);
  });

  it.each([
    [2, { keeps: [true, false], box: false }],
    [1, { keeps: [false, true], box: false }],
    [0, { keeps: [false, false], box: true }],
  ])("puts the mistakes made with %i rolls left where they belong", async (rollsLeft, where) => {
    const slip = ({ options }) =>
      rollsLeft > 0 ? ROLL : { type: "score", category: options[0].category };
    const bot = (state) => (state.rollsLeft === rollsLeft ? slip(state) : expert(state));
    const [{ keeps, box, costliest }] = (await compareBots(solver, bot, "expert", RUN)).losses;
    expect({ keeps: keeps.map((lost) => lost > 0), box: box > 0 }).toEqual(where);
    expect(costliest.map(({ position }) => position.rollsLeft)).toEqual(Array(5).fill(rollsLeft));
    for (const { position, best } of costliest) expect(solver.advise(position)[0]).toEqual(best);
  });

  it("counts the same points lost as a review", async () => {
    const lostIn = (games) =>
      solver.review(simulateYahtzee(solver, { games, seed: "a", bot: "easy" }).lastGame).players[0]
        .lost;
    const { losses } = await compareBots(solver, "easy", "expert", { games: 2, seed: "a" });
    expect(losses[0].total).toBeCloseTo((lostIn(1) + lostIn(2)) / 2, 6);
  });

  it("names the bot that gave an illegal move", async () => {
    await expect(compareBots(solver, "easy", () => ROLL, RUN)).rejects.toThrow(
      /^The second bot gave an illegal move in turn 1, with .*No rolls are left/,
    );
    expect(() => simulateYahtzee(solver, { ...RUN, bot: async () => ROLL })).toThrow(
      "simulateYahtzeeAsync",
    );
  });

  it.each([
    [2, 12.706],
    [3, 4.303],
    [6, 2.571],
    [31, 2.042],
    [100_001, 1.96],
  ])("gives %i games an interval of %f standard errors", (count, width) => {
    const sample = new Sample();
    for (let game = 0; game < count; game++) sample.add(game === 0 ? count : 0);
    expect(sample.interval()[1] - sample.mean).toBeCloseTo(width, 3);
  });
});

describe("a given card", () => {
  const card = { boxes: { fours: 16, fives: 20, sixes: 30, yahtzee: 50 }, yahtzeeBonus: 100 };

  it("is worth what its next turn averages", () => {
    expect(solver.valueOf({ boxes: {} })).toBe(solver.expected);
    const rolls = Array.from({ length: 6 ** 5 }, (_, roll) =>
      [...roll.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1),
    );
    const total = rolls.reduce(
      (sum, dice) => sum + solver.advise({ dice, rollsLeft: 2, ...card })[0].expected,
      0,
    );
    expect(solver.valueOf(card)).toBeCloseTo(total / rolls.length, 3);
  });

  it("starts a game, which saves and is reviewed from there", () => {
    let game = startGame("yahtzee", { players: ["Ann"], card }, { dice: seededDice("card") });
    expect(game.state).toMatchObject({ round: 5, cards: [card] });
    while (!game.isOver) game = game.after(solver.botMove(game.state, "medium"));
    const [{ score, par, luck, lost }] = solver.review(loadGame(saveGame(game))).players;
    expect(par).toBe(solver.valueOf(card));
    expect(par + luck - lost).toBeCloseTo(score, 3);
    expect(solver.valueOf(game.state.cards[0])).toBe(score);
  });

  it("must be possible", () => {
    const setup = (boxes) => ({ players: ["Ann"], card: { boxes } });
    expect(() => startGame("yahtzee", setup({ ones: 7 }))).toThrow("Ones can hold");
    expect(() => startGame("scorepad", setup({ ones: 3 }))).toThrow("starts with empty cards");
  });
});

const POSITION = { dice: [1, 1, 6, 6, 6], rollsLeft: 2 };
const SETUP = { players: ["Ann"] };

it.each([
  ["boxes", () => solver.advise({ ...POSITION, card: { ones: 3 } })],
  ["boxes", () => solver.advise({ ...startGame("yahtzee", SETUP).after(ROLL).state, card: {} })],
  ["rollsLeft", () => solver.explain({ dice: POSITION.dice, rolls_left: 2 })],
  ["seed", () => simulateYahtzee(solver, { games: 1, dice: seededDice("a") })],
  ["games", () => simulateBunco({ game: 1 })],
  ["games", () => compareBots(solver, "easy", "easy", { n: 5 })],
  ["yahtzeeBonus", () => solver.valueOf({ boxes: {}, bonus: 100 })],
  ["yahtzeeBonus", () => cardTotals({ boxes: {}, yahtzeBonus: 100 })],
  ["boxes", () => solver.winChances([{ card: {} }])],
  ["averageOnly", () => solver.review(undefined, { averagesOnly: true })],
  ["onProgress", () => solve("forced", { progress() {} })],
  ["rules", () => startGame("yahtzee", { ...SETUP, rule: "free" })],
  ["dice", () => startGame("yahtzee", SETUP, { seed: "a" })],
  ["dice", () => loadGame(saveGame(startGame("bunco", SETUP)), { die: seededDice("a") })],
])("an unknown option is refused, and %s is suggested: %#", async (meant, call) => {
  await expect(async () => call()).rejects.toThrow(`Did you mean "${meant}"?`);
});

const LATE = {
  ...POSITION,
  boxes: { ones: 0, twos: 0, threes: 0, fours: 0, fives: 0, sixes: 0, yahtzee: 0 },
};

it.each([
  ["call explain", () => solver.advise(LATE, { target: 100 })],
  ["not both", () => solver.explain(LATE, { target: 100, rivals: [] })],
  ["but got a string", () => solve("yatzy", "free")],
  ["Pass a solver first", () => simulateYahtzee(RUN)],
  ["Pass a solver first", () => compareBots(Promise.resolve(solver), "easy", "easy", RUN)],
])("an argument in the wrong place is refused: %s", async (cause, call) => {
  await expect(async () => call()).rejects.toThrow(cause);
});
