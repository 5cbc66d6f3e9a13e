import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDice, startGame } from "../../src/index.ts";
import { pointChoices } from "../../src/scorepad/index.ts";
import { cardTotals, JOKER_RULES } from "../../src/yahtzee/index.ts";
import { faces, faultOf, playOut } from "../helpers.ts";

const pad = (moves, setup = {}) =>
  moves.reduce(
    (game, move) => game.after(move),
    startGame("scorepad", { players: ["Ann"], ...setup }),
  );
const points = (category, points, extraYahtzee) => ({
  type: "points",
  category,
  points,
  extraYahtzee,
});
const dice = (category, text) => ({ type: "score", category, dice: faces(text) });
const correct = (box, points, more) => ({
  type: "correct",
  player: 0,
  box,
  category: box,
  points,
  ...more,
});
const totals = (game) => cardTotals(game.state.cards[0]);

describe("entering a turn", () => {
  it("gives the same cards as play on the screen, by faces or by points", () => {
    // Two-sided dice make extra Yahtzees common.
    const loaded = (seed) => ({
      origin: { kind: "custom" },
      roll: (position, count) => seededDice(seed).roll(position, count, 2),
    });
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...JOKER_RULES), fc.nat(), (seed, rules, pick) => {
        const setup = { players: ["Ann", "Bo"], rules };
        let game = startGame("yahtzee", setup, { dice: loaded(seed) });
        let [byFaces, byPoints] = [pad([], setup), pad([], setup)];
        while (!game.isOver) {
          game = game.after({ type: "roll", keep: [] });
          while (game.state.rollsLeft > 0 && new Set(game.state.dice).size > 1) {
            game = game.after({
              type: "roll",
              keep: [0, 1, 2, 3, 4].filter((at) => game.state.dice[at] === 2),
            });
          }
          const option = game.state.options.at(-1 - (pick % 2)) ?? game.state.options[0];
          byFaces = byFaces.after({
            type: "score",
            category: option.category,
            dice: game.state.dice,
          });
          byPoints = byPoints.after(points(option.category, option.points, option.bonus > 0));
          game = game.after({ type: "score", category: option.category });
        }
        expect(byFaces.state.cards).toEqual(game.state.cards);
        expect(byPoints.state.cards).toEqual(game.state.cards);
        expect(byPoints.winners()).toEqual(game.winners());
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  it.each([
    [[], points("threes", 7), "impossible-points"],
    [[], points("chance", 0), "impossible-points"],
    [[], points("fullHouse", 20), "impossible-points"],
    [[], points("fours", 20, true), "impossible-points"],
    [[points("ones", 0)], points("ones", 3), "box-filled"],
    [[points("yahtzee", 50)], points("chance", 30), "impossible-points"],
    [[points("yahtzee", 50)], points("fours", 20, false), "impossible-points"],
    [[points("yahtzee", 50)], dice("chance", "44444"), "forced-joker"],
    [[], dice("chance", "4444"), "malformed-move"],
    [[], dice("chance", "44447"), "malformed-move"],
    [[], correct("ones", 3), "no-such-target"],
    [[points("ones", 0)], correct("ones", 3, { player: 1 }), "no-such-target"],
    [
      [points("ones", 0), points("twos", 2)],
      correct("ones", 4, { category: "twos" }),
      "box-filled",
    ],
  ])("after %j refuses %j", (moves, move, code) => {
    expect(pad(moves).play(move).refusal.code).toBe(code);
  });

  it("asks about an extra Yahtzee only where the points could hide one", () => {
    const game = pad([points("yahtzee", 50), points("fours", 12)]);
    expect(pointChoices(game.state, "largeStraight")).toEqual([
      { points: 0, extraYahtzee: "no" },
      { points: 40, extraYahtzee: "ask" },
    ]);
    expect(game.play(points("largeStraight", 40)).refusal.code).toBe("extra-yahtzee-unknown");
    expect(totals(game.after(points("largeStraight", 40, true))).yahtzeeBonus).toBe(100);
    expect(totals(game.after(points("largeStraight", 40, false))).yahtzeeBonus).toBe(0);
    expect(totals(game.after(points("fives", 25))).yahtzeeBonus).toBe(100);
    expect(totals(game.after(points("chance", 21))).yahtzeeBonus).toBe(0);
  });

  it("is marked as real dice, which no computer can roll", () => {
    expect(pad([]).header.dice).toEqual({ kind: "real" });
    expect(faultOf(() => pad([], { players: [{ name: "Pip", bot: "easy" }] })).code).toBe(
      "invalid-setup",
    );
  });
});

it("has real dice whatever source it was given", () => {
  const game = startGame("scorepad", { players: ["Ann"] }, { dice: seededDice("pad") });
  expect([game.hasRealDice, game.undo().refusal.message]).toEqual([
    true,
    "There is nothing to undo.",
  ]);
});

describe("a correction", () => {
  it("is nobody's move", () => {
    const game = pad([points("ones", 3)], { players: ["Ann", "Bo"] });
    expect([game.moverOf(correct("ones", 2)), game.playersToMove()]).toEqual([undefined, [1]]);
  });

  it("moves the upper bonus with it", () => {
    const game = pad([
      points("sixes", 24),
      points("fives", 20),
      points("fours", 16),
      points("threes", 3),
    ]);
    expect([totals(game).total, totals(game.after(correct("sixes", 18))).total]).toEqual([98, 57]);
  });

  it("takes the 100s away and gives them back, and leaves a later joker standing", () => {
    const game = pad([points("yahtzee", 50), points("fours", 12), dice("largeStraight", "44444")]);
    const zeroed = game.after(correct("yahtzee", 0));
    expect(zeroed.state.cards[0]).toEqual({
      boxes: { yahtzee: 0, fours: 12, largeStraight: 40 },
      yahtzeeBonus: 0,
    });
    expect(zeroed.after(correct("yahtzee", 50)).state.cards).toEqual(game.state.cards);
    const moved = game.after(correct("fours", 19, { category: "chance" }));
    expect(moved.state.cards[0]).toEqual({
      boxes: { yahtzee: 50, chance: 19, largeStraight: 40 },
      yahtzeeBonus: 100,
    });
  });

  it("can change the winner of a finished game", () => {
    const game = playOut(pad([], { players: ["Ann", "Bo"] }));
    expect(game.winners()).toHaveLength(2);
    expect(game.after(correct("fullHouse", 25)).winners()).toMatchObject([{ name: "Ann" }]);
  });
});
