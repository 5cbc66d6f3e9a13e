import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice, startGame } from "../../src/index.ts";
import { solve } from "../../src/solver/index.ts";
import { JOKER_RULES } from "../../src/yahtzee/index.ts";
import { faultOf, playOut, yahtzeeAfter } from "../helpers.ts";

const solver = await solve();

function expertFinishes(start) {
  let game = start;
  while (!game.isOver) game = game.after(solver.botMove(game.state, "expert"));
  return game;
}

test.each(JOKER_RULES)("score = par + luck − lost in any game under %s", async (rules) => {
  const own = await solve(rules);
  const check = (seed, picks, isLoaded) => {
    // Dice with two faces make extra Yahtzees common.
    const fair = seededDice(seed);
    const roll = (...request) => fair.roll(...request).map((face) => (face === 1 ? 2 : 5));
    const dice = isLoaded ? { origin: { kind: "custom" }, roll } : fair;
    const game = playOut(startGame("yahtzee", { players: ["Ann", "Bo"], rules }, { dice }), picks);
    const { players } = own.review(game, { averageOnly: true });
    for (const { player, name, total } of game.standings()) {
      const { score, par, luck, lost } = players[player];
      expect(players[player]).toMatchObject({ name, score: total, par: own.expected });
      expect(par + luck - lost).toBeCloseTo(score, 3);
      expect(lost).toBeGreaterThan(0);
    }
  };
  const picks = fc.array(fc.nat(50), { minLength: 1 });
  fc.assert(fc.property(fc.string(), picks, fc.boolean(), check), { seed: 3, numRuns: 20 });
});

test("the expert loses nothing, and one mistake costs what the advice said", () => {
  const start = startGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("one") });
  expect(solver.review(expertFinishes(start)).players[0].lost).toBe(0);

  const rolled = start.after({ type: "roll", keep: [] });
  const options = solver.advise({ dice: rolled.state.dice, rollsLeft: 2 });
  const chosen = options.find(({ score }) => score === "yahtzee");
  const game = expertFinishes(rolled.after({ type: "score", category: "yahtzee" }));
  const { lost, decisions } = solver.review(game).players[0];
  expect(lost).toBeCloseTo(options[0].expected - chosen.expected, 9);
  expect(decisions[0]).toEqual({
    entry: 1,
    round: 1,
    card: { boxes: {}, yahtzeeBonus: 0 },
    rivals: [],
    dice: rolled.state.dice,
    rollsLeft: 2,
    chosen,
    best: options[0],
    luck: options[0].expected - solver.expected,
    lost,
  });
});

test("hints and moves that were taken back leave no trace", () => {
  const start = startGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("undo") });
  const rolled = start.after({ type: "roll", keep: [] });
  const hesitant = rolled.noteHint().game.after({ type: "score", category: "ones" }).undo().game;
  // Only the decisions' places in the record differ.
  const reviewOf = (game) =>
    JSON.stringify(solver.review(expertFinishes(game)), (key, value) =>
      key === "entry" ? undefined : value,
    );
  expect(reviewOf(hesitant)).toBe(reviewOf(rolled));
});

test("a decision names the dice that the player really held", () => {
  const start = yahtzeeAfter(["26626"], { next: "12345".repeat(40) });
  const game = expertFinishes(start.after({ type: "roll", keep: [4, 3] }));
  const { chosen } = solver.review(game).players[0].decisions[0];
  expect(chosen).toMatchObject({ keep: [2, 6], positions: [3, 4] });
});

test.each([
  ["an unfinished game", startGame("yahtzee", { players: ["Ann"] }), "not-reviewable"],
  ["Bunco", playOut(startGame("bunco", { players: ["Ann"] })), "not-reviewable"],
  [
    "other rules",
    playOut(startGame("yahtzee", { players: ["A"], rules: "none" })),
    "invalid-setup",
  ],
])("%s is refused", (_, game, code) => {
  expect(faultOf(() => solver.review(game)).code).toBe(code);
});
