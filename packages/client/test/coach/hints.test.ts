import { readFileSync } from "node:fs";
import { loadGame, scriptedDice, seededDice } from "@rattlecup/engine";
import { moveFromAdvice } from "@rattlecup/engine/solver";
import { CATEGORIES, VARIANTS } from "@rattlecup/engine/yahtzee";
import { describe, expect, test } from "vitest";
import { askForHint } from "../../src/coach/ask-for-hint.ts";
import { gradeOf } from "../../src/coach/grades.ts";
import { hintOf } from "../../src/coach/hints.ts";
import { describeReview, reviewAndRecord } from "../../src/coach/review.ts";
import { parseCard } from "../../src/coach/typed-position.ts";
import { LocalMatch } from "../../src/match/local-match.ts";
import { newGame } from "../../src/match/new-game.ts";
import { summarize } from "../../src/storage/summary.ts";
import { memoryStore } from "../memory-store.ts";
import { coach, finishedBy } from "./nearby-coach.ts";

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
    "Keep 6 6 6 (best) Plays for Sixes: 42% to score 24 or more there. Three of a Kind is already safe.",
    "Keep 1 6 6 6 (costs 3.8 points) It gets 50 in Yahtzee less often: 5% against 9%.",
    "Score 25 in Full House (costs 11.2 points) A sure 25. It gives up the chance of 50 in Yahtzee: 9%.",
  ]);
  expect([hint.best.hold, hint.outlook]).toEqual([
    [0, 2, 4],
    "From here, perfect play averages 265.",
  ]);
});

test.each([
  ["23455 1 ", "Plays for Large Straight: 33% to score 40 there. Small Straight is already safe."],
  [
    "66612 0 threes=15,fours=20,fives=15",
    "A sure 18, which earns the bonus of 35. A later turn spent on this box would average 12.6.",
  ],
  [
    "22346 0 twos=6,threes=9,fours=12,sixes=18,chance=20",
    "A later turn spent on this box would fill it 5% of the time.",
  ],
  [
    "12222 1 ones=1,threes=9,fours=12,fives=15,sixes=24,chance=23,4k=22,3k=21",
    "Plays for Yahtzee: 17% to score 50 there.",
  ],
  [
    "64666 1 threes=9,fours=12,fives=15,chance=23",
    "Plays for Yahtzee: 17% to score 50 there. Four of a Kind is already safe.",
  ],
  [
    "66662 1 yahtzee=50,sixes=18,4k=20,3k=20,fh=25,chance=22,ss=30,ls=40",
    "Plays for an extra Yahtzee and its 100: 17%.",
  ],
  [
    "14445 2 ones=1,threes=9,fours=12,fives=15,sixes=24,chance=23,4k=22",
    "Plays for Yahtzee: 8% to score 50 there. Three of a Kind is already safe.",
  ],
])("the best move for %s has its reason", async (position, reason) => {
  const [dice, rollsLeft, card] = position.split(" ");
  const { boxes } = parseCard(card, VARIANTS.yahtzee);
  expect((await hintFor(dice, Number(rollsLeft), boxes)).best.reason).toBe(reason);
});

test.each(["yahtzee", "yatzy-in-order", "yacht"])(
  "in %s, no worse move reads as better than the best",
  async (variant) => {
    let game = newGame(
      "yahtzee",
      { players: ["Ann", "Bo"], variant },
      { dice: seededDice("reasons") },
    );
    for (; !game.isOver; game = game.after(await coach.botMove(game.state, "medium"))) {
      if (game.state.dice.length === 0) continue;
      const { best, lines, others, isForGoal } = await askIn(game);
      expect(lines.some(({ box }) => box)).toBe(true);
      const shareOf = ({ chanceToWin, chanceToWinOrTie }) => (chanceToWin + chanceToWinOrTie) / 2;
      for (const { reason, verdict, cost, advice } of [...lines, ...others]) {
        expect(`${verdict} ${reason}`).toMatch(/^(?!.*(undefined|NaN)).+ [A-Z].{5,170}\.$/);
        const isWorse = isForGoal ? advice.chance < best.advice.chance : cost >= 0.05;
        if (!isWorse) continue;
        if (isForGoal) expect(shareOf(advice)).toBeLessThan(shareOf(best.advice) + 1e-4);
        expect(reason).not.toMatch(/% to score|already safe/);
        const [, direction, own, bests] =
          reason.match(/(less|more) often: ([\d.]+)% against ([\d.]+)%/) ?? [];
        if (direction) expect(Math.sign(own - bests), reason).toBe(direction === "less" ? -1 : 1);
      }
    }
  },
);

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
  const saved = (name) =>
    loadGame(readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8"));

  test.each([
    [
      "extra-yahtzee-wins",
      "Keep 3 3 (wins 3%) Plays for an extra Yahtzee and its 100: 3%.",
      "You need 69 more to win. Only an extra Yahtzee will do: 3%.",
    ],
    [
      "five-twos-win",
      "Keep 2 2 (wins 3%) Plays for an extra Yahtzee and its 100: 3%.",
      "You need 64 more to win. Only an extra Yahtzee will do: 3%.",
    ],
    [
      "only-a-tie",
      "Keep 2 4 (ties 19%) Plays for Large Straight: 19% to score 40 there.",
      "You can't win, but your chance of a tie is 19%.",
    ],
  ])("in %s, a hint says what it takes to win", async (name, best, outlook) => {
    const hint = await askIn(saved(name));
    expect([words(hint)[0], hint.outlook]).toEqual([best, outlook]);
  });

  test("a hint gives the chances of a win and of a tie apart", async () => {
    const turns = allBut("chance").flatMap((turn) => [turn, turn]);
    const hint = await askIn(gameAfter(["Ann", "Bo"], [...turns, ["66665", "chance"]], "66654"));
    expect(hint.best.verdict).toBe("wins 8%, 24% with ties");
    expect(hint.outlook).toBe(
      "You need 30 more to win. Only 30 in Chance will do: 8%, or 24% to win or tie.",
    );
  });

  test("a review grades by the chance given up, so the champion makes no mistake", async () => {
    const [, champion] = (await coach.review(saved("champion-graded"))).players;
    expect(new Set(champion.decisions.map(gradeOf))).toEqual(new Set(["Best", "Bold"]));
    // Bo's 29 has the best average, but only a 30 would tie.
    const turns = allBut("chance").flatMap((turn) => [turn, turn]);
    const lost = gameAfter(["Ann", "Bo"], [...turns, ["66666", "chance"], ["66665", "chance"]]);
    const last = (await coach.review(lost)).players[1].decisions.at(-1);
    expect([last.lost, gradeOf(last)]).toEqual([0, "Blunder"]);
    expect(describeReview({ luck: 2, lost: 0, decisions: [last] })).toBe(
      "The dice gave 2.0 points, and the play was perfect for the average, but 1 move gave up some chance of winning.",
    );
  });

  test.each(["a", "b", "c"])("a followed hint is never a mistake, in game %s", async (seed) => {
    let game = newGame(
      "yahtzee",
      { players: ["Ann", "Bo"], variant: "yacht" },
      { dice: seededDice(seed) },
    );
    while (!game.isOver)
      game = game.after(
        game.state.dice.length > 0 ? moveFromAdvice((await askIn(game)).best.advice) : ROLL,
      );
    const grades = (await coach.review(game)).players.flatMap(({ decisions }) =>
      decisions.map(gradeOf),
    );
    expect(grades.filter((grade) => grade !== "Best" && grade !== "Bold")).toEqual([]);
  });

  test("nor is one that was followed for a personal best", async () => {
    const start = (seed) =>
      newGame("yahtzee", { players: ["Ann"], variant: "yacht" }, { dice: seededDice(seed) });
    const [store, best] = [memoryStore(), await finishedBy("expert", start("best"))];
    await store.add(best.toRecord(), { ...summarize(best), dice: "secure", startedAt: 0 });
    const grades = new Set();
    for (const seed of ["a", "b", "c", "d"]) {
      let game = start(seed);
      while (!game.isOver)
        game = game.after(
          game.state.dice.length > 0
            ? moveFromAdvice((await askIn(game, store)).best.advice)
            : ROLL,
        );
      const { players } = await reviewAndRecord(coach, store, game);
      for (const decision of players[0].decisions) grades.add(gradeOf(decision));
    }
    expect(grades).toEqual(new Set(["Best", "Bold"]));
  });

  test("alone, it plays for a personal best, but only while that is within reach", async () => {
    const withBest = async (lastTurn) => {
      const [store, best] = [memoryStore(), gameAfter(["ann"], [...allBut(lastTurn[1]), lastTurn])];
      await store.add(best.toRecord(), { ...summarize(best), dice: "secure" });
      return (await askIn(gameAfter(["Ann"], allBut("chance"), "66654"), store)).outlook;
    };
    expect(await withBest(["66655", "chance"])).toMatch(/^You need 29 more to beat your best\./);
    expect(await withBest(["66666", "yahtzee"])).toMatch(/^From here, perfect play averages/);
  });
});
