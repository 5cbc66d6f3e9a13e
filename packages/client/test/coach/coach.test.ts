import { RattlecupError, seededDice } from "@rattlecup/engine";
import { CATEGORY_NAMES, parseVariant, VARIANTS } from "@rattlecup/engine/yahtzee";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Coach } from "../../src/coach/coach.ts";
import { decisionsIn, gradeCounts, gradeOf } from "../../src/coach/grades.ts";
import {
  awaitsReview,
  describeDecision,
  describeReview,
  explainDecision,
  reviewAndRecord,
} from "../../src/coach/review.ts";
import { roundReview } from "../../src/coach/rounding.ts";
import { winStory } from "../../src/coach/win-chances.ts";
import { describeAdvice, percent, signed } from "../../src/coach/words.ts";
import { LocalMatch } from "../../src/match/local-match.ts";
import { newGame } from "../../src/match/new-game.ts";
import { summarize } from "../../src/storage/summary.ts";
import { memoryStore } from "../memory-store.ts";
import { coach, finishedBy, nearbyWorker } from "./nearby-coach.ts";

const seeded = (players) => newGame("yahtzee", { players }, { dice: seededDice("coach") });

describe("the worker", () => {
  test("starts at the first question, and serves every rule", async () => {
    const start = vi.fn(nearbyWorker);
    const lazy = new Coach(start);
    expect(start).not.toHaveBeenCalled();
    const pars = await Promise.all([
      lazy.par(VARIANTS.yahtzee),
      lazy.par(parseVariant("yahtzee", "none")),
    ]);
    expect(pars.map(Math.round)).toEqual([255, 246]);
    expect(start).toHaveBeenCalledOnce();
  });

  test("passes on the engine's refusals as they are", async () => {
    const advice = coach.explain({ dice: [1, 2, 3], rollsLeft: 1 }, VARIANTS.yahtzee);
    await expect(advice).rejects.toEqual(
      new RattlecupError("invalid-dice", "Expected 5 dice, but got 3."),
    );
  });

  test("is replaced after it fails, and its late news is ignored", async () => {
    const terminate = vi.fn();
    const start = vi.fn(nearbyWorker).mockReturnValueOnce({ postMessage: vi.fn(), terminate });
    const flaky = new Coach(start);
    const first = flaky.par(VARIANTS.yahtzee);
    const [{ onFailure }] = start.mock.calls[0];
    onFailure(new Error("Out of memory."));
    await expect(first).rejects.toThrow("The coach couldn't start (Out of memory). Try again.");
    expect(terminate).toHaveBeenCalledOnce();

    const second = flaky.par(VARIANTS.yahtzee);
    onFailure();
    await expect(second).resolves.toBeCloseTo(254.588, 3);
  });

  test("that can't be made, or is stopped, leaves no question waiting", async () => {
    const blocked = new Coach(() => {
      throw new Error("Workers are blocked");
    });
    await expect(blocked.par(VARIANTS.yahtzee)).rejects.toThrow("(Workers are blocked)");
    const stopped = new Coach(nearbyWorker);
    const question = stopped.par(VARIANTS.yahtzee);
    stopped.stop();
    await expect(question).rejects.toThrow("The coach was stopped.");
  });
});

test("moves and figures are put in plain words", () => {
  expect(describeAdvice({ keep: [] }, VARIANTS.yahtzee)).toBe("Roll all five");
  expect(describeAdvice({ score: "ones", points: 0, bonus: 0 }, VARIANTS.yahtzee)).toBe(
    "Take a 0 in Ones",
  );
  expect(describeAdvice({ score: "fours", points: 20, bonus: 100 }, VARIANTS.yahtzee)).toBe(
    "Score 20 in Fours (+100)",
  );
  expect([1.26, -0.01, -3].map(signed)).toEqual(["+1.3", "0.0", "−3.0"]);
  expect([0, 0.001, 0.264, 0.999, 1].map(percent)).toEqual([
    "0%",
    "0.1%",
    "26%",
    "over 99%",
    "100%",
  ]);
});

test("autoplay plays a computer's turn, and hands back to the person", async () => {
  const game = seeded([{ name: "Pip", bot: "medium" }, "Ann"]);
  const match = new LocalMatch({ game, store: memoryStore(), coach });
  onTestFinished(match.start());
  match.skip();
  await vi.waitUntil(() => match.getView().canAct, { timeout: 30_000 });
  expect(match.getView().game.state).toMatchObject({ player: 1, lastFilled: { player: 0 } });
});

describe("a review", () => {
  test("is graded, sorted and charted", async () => {
    const [player] = (await coach.review(await finishedBy("easy", seeded(["Ann"])))).players;
    const sorted = decisionsIn("cost", player);
    expect(sorted[0].lost).toBe(Math.max(...player.decisions.map(({ lost }) => lost)));
    expect(describeDecision(sorted[0], VARIANTS.yahtzee).better).toBe(
      describeAdvice(sorted[0].best, VARIANTS.yahtzee),
    );
    expect(describeDecision(sorted.at(-1), VARIANTS.yahtzee).better).toBeUndefined();
    expect(gradeCounts(player).reduce((sum, { count }) => sum + count, 0)).toBe(sorted.length);
    const chart = player.outlook;
    expect([chart.length, chart[0], chart.at(-1)]).toEqual([14, player.par, player.score]);
  });

  test("adds up in the tenths that it shows", async () => {
    const exact = await coach.review(await finishedBy("medium", seeded(["Ann", "Bo", "Cy", "Di"])));
    const tenthsOf = (points) => Number(points.toFixed(1).replace(".", ""));
    for (const [seat, { par, luck, lost, score, decisions }] of roundReview(
      exact,
    ).players.entries()) {
      expect(tenthsOf(par) + tenthsOf(luck) - tenthsOf(lost)).toBe(10 * score);
      expect(decisions.reduce((sum, one) => sum + tenthsOf(one.lost), 0)).toBe(tenthsOf(lost));
      expect(Math.abs(luck - exact.players[seat].luck)).toBeLessThan(0.101);
    }
  });

  test("doesn't call a move that played to win a mistake, and says what it gained", async () => {
    const { players } = await coach.review(
      await finishedBy("champion", seeded(["Ann", "Bo", "Cy"])),
    );
    const bold = players
      .flatMap(({ decisions }) => decisions)
      .find(({ forGoal, lost }) => forGoal && lost > 0.05);
    expect([gradeOf(bold), describeDecision(bold, VARIANTS.yahtzee).better]).toEqual([
      "Bold",
      undefined,
    ]);
    const { played } = await explainDecision(coach, bold, VARIANTS.yahtzee);
    expect(played).toMatch(/^It wins .*%.*\. /);
  });

  test("names the turn that did most for the winner", async () => {
    const game = await finishedBy("easy", seeded(["Ann", "Bo"]));
    const [{ player, name }] = game.winners();
    const chances = Array.from({ length: 26 }, (_, turn) => (turn < 5 ? 0.3 : turn < 25 ? 0.9 : 1));
    const rows = chances.map((chance) => [1 - chance, 1 - chance].with(player, chance));
    const [box, points] = Object.entries(game.state.cards[1].boxes)[2];
    expect(winStory(game, rows).sentence).toBe(
      `The turning point was Bo's ${points} in ${CATEGORY_NAMES[box]}, in round 3. It took ${name}'s chance from 30% to 90%.`,
    );
  });

  test("says whether it was the player or the dice", () => {
    expect(describeReview({ luck: -12.34, lost: 0, decisions: [] })).toBe(
      "The dice took 12.3 points, and the play was perfect.",
    );
    expect(describeReview({ luck: 5, lost: 20 })).toBe(
      "The dice gave 5.0 points, but the choices cost 20.0.",
    );
    const grades = [0, 0.5, 1, 3, 8].map((lost) => gradeOf({ lost }));
    expect(grades).toEqual(["Best", "Good", "Slip", "Mistake", "Blunder"]);
  });

  test("leaves each player's points lost in the summary, unless the store fails", async () => {
    const game = await finishedBy("easy", seeded(["Ann", "Bo"]));
    const store = memoryStore();
    await store.add(game.toRecord(), summarize(game));
    const stored = async () => (await store.list()).summaries[0];

    store.failure = "The disk is full.";
    const review = await reviewAndRecord(coach, store, game);
    expect(awaitsReview(await stored())).toBe(true);

    store.failure = undefined;
    await reviewAndRecord(coach, store, game);
    for (const { player, lost } of (await stored()).players) {
      expect(lost).toBeCloseTo(review.players[player].lost, 1);
    }
  });
});
