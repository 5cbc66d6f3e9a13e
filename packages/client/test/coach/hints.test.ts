import { scriptedDice, seededDice } from "@rattlecup/engine";
import { CATEGORIES, VARIANTS } from "@rattlecup/engine/yahtzee";
import { describe, expect, test } from "vitest";
import { askForHint } from "../../src/coach/ask-for-hint.ts";
import { hintOf } from "../../src/coach/hints.ts";
import { LocalMatch } from "../../src/match/local-match.ts";
import { newGame } from "../../src/match/new-game.ts";
import { summarize } from "../../src/storage/summary.ts";
import { memoryStore } from "../memory-store.ts";
import { coach } from "./nearby-coach.ts";

const ROLL = { type: "roll", keep: [] };
const faces = (text) => [...text].map(Number);
const words = ({ lines }) =>
  lines.map(({ move, verdict, reason }) => `${move} (${verdict}) ${reason}`);

async function hintFor(dice, rollsLeft, boxes = {}) {
  const position = { dice: faces(dice), rollsLeft, boxes };
  return hintOf(await coach.explain(position, VARIANTS.yahtzee), {
    position,
    variant: VARIANTS.yahtzee,
  });
}

test("a hint says what each move goes for, and always has the best score in hand", async () => {
  const hint = await hintFor("61616", 2);
  expect(words(hint)).toEqual([
    "Keep 6 6 6 (best) Go for sixes: 52% to get four or more, which leaves you 6 ahead for the bonus.",
    "Keep 1 6 6 6 (costs 3.8 points) Go for sixes: 42% to get four or more, which leaves you 6 ahead for the bonus.",
    "Score 25 in Full House (costs 11.2 points) A sure 25, but about 11 points less by the end.",
  ]);
  expect([hint.best.hold, hint.outlook]).toEqual([
    [0, 2, 4],
    "From here, perfect play averages 265.",
  ]);
});

test.each([
  ["23455", 1, {}, "Go for Large Straight: 33%, with Small Straight already safe."],
  ["66612", 0, { threes: 15, fours: 20, fives: 15 }, "A sure 18, which earns the bonus of 35."],
  [
    "22346",
    0,
    { twos: 6, threes: 9, fours: 12, sixes: 18, chance: 20 },
    "The cheapest box to lose: a whole turn spent on this one scores 5% of the time.",
  ],
])(
  "with %s and %d rolls left, the best move has its reason",
  async (dice, rollsLeft, boxes, reason) => {
    expect((await hintFor(dice, rollsLeft, boxes)).best.reason).toBe(reason);
  },
);

test("every move of a game has a reason that is one short sentence", async () => {
  let game = newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("reasons") });
  for (; !game.isOver; game = game.after(await coach.botMove(game.state, "easy"))) {
    const { dice, rollsLeft, cards } = game.state;
    if (dice.length === 0) continue;
    const { lines, others } = await hintFor(dice.join(""), rollsLeft, cards[0].boxes);
    expect(lines.some(({ box }) => box)).toBe(true);
    for (const { reason } of [...lines, ...others])
      expect(reason).toMatch(/^[A-Z](?!.*(undefined|NaN))[^.]{15,90}\.$/);
  }
});

/** A game whose turns each took one roll, and then the first roll of the next turn. */
function gameAfter(players, turns, rolls = "") {
  const dice = scriptedDice(faces(turns.map(([roll]) => roll).join("") + rolls));
  const start = newGame("yahtzee", { players }, { dice });
  const game = turns.reduce(
    (game, [, category]) => game.after(ROLL).after({ type: "score", category }),
    start,
  );
  return rolls ? game.after(ROLL) : game;
}
const allBut = (...open) =>
  CATEGORIES.filter((box) => !open.includes(box)).map((box) => ["12246", box]);
const askIn = (game, store = memoryStore()) =>
  askForHint({ coach, store }, new LocalMatch({ game, store, coach }), game.state);

describe("in the last turns", () => {
  test("against others, a hint says what it takes to win", async () => {
    const turns = allBut("largeStraight").flatMap((turn) => [turn, turn]);
    const hint = await askIn(
      gameAfter(
        ["Ann", "Bo"],
        [...turns, ["12345", "largeStraight"]].with(0, ["22246", "ones"]),
        "23466",
      ),
    );
    expect(hint.outlook).toMatch(/^You need 40 more to win\. Only Large Straight will do: \d+%\.$/);
  });

  test("a hint says so where the best chance is not the best average", async () => {
    const turns = allBut("chance").flatMap((turn) => [turn, turn]);
    const hint = await askIn(gameAfter(["Ann", "Bo"], [...turns, ["66665", "chance"]], "66654"));
    expect(hint.isForGoal).toBe(true);
    expect(hint.lines.map(({ verdict }) => verdict.split(":")[0])).toEqual([
      "best chance",
      "best average",
      "chance",
    ]);
    expect(hint.outlook).toMatch(/^You need 30 more to win\. Your best chance is \d+%\.$/);
  });

  test("alone, it plays for a personal best, but only while that is within reach", async () => {
    const withBest = async (lastTurn) => {
      const [store, best] = [memoryStore(), gameAfter(["ann"], [...allBut(lastTurn[1]), lastTurn])];
      await store.add(best.toRecord(), summarize(best));
      return (await askIn(gameAfter(["Ann"], allBut("chance"), "66654"), store)).outlook;
    };
    expect(await withBest(["66655", "chance"])).toMatch(/^You need 29 more to beat your best\./);
    expect(await withBest(["66666", "yahtzee"])).toMatch(/^From here, perfect play averages/);
  });
});
