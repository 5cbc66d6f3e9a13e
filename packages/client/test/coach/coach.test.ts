import { RattlecupError, scriptedDice, seededDice } from "@rattlecup/engine";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Coach } from "../../src/coach/coach.ts";
import { askForHint, describeHint, ROLL_FIRST } from "../../src/coach/hints.ts";
import {
  awaitsReview,
  costliestFirst,
  describeDecision,
  describeReview,
  gradeCounts,
  gradeOf,
  reviewAndRecord,
} from "../../src/coach/review.ts";
import { describeAdvice, signed } from "../../src/coach/words.ts";
import { LocalMatch } from "../../src/match/local-match.ts";
import { newGame } from "../../src/match/new-game.ts";
import { summarize } from "../../src/storage/summary.ts";
import { memoryStore } from "../memory-store.ts";
import { coach, finishedBy, nearbyWorker } from "./nearby-coach.ts";

const ROLL = { type: "roll", keep: [] };
const seeded = (players) => newGame("yahtzee", { players }, { dice: seededDice("coach") });

describe("the worker", () => {
  test("starts at the first question, and serves every rule", async () => {
    const start = vi.fn(nearbyWorker);
    const lazy = new Coach(start);
    expect(start).not.toHaveBeenCalled();
    const pars = await Promise.all([lazy.par("forced"), lazy.par("none")]);
    expect(pars.map(Math.round)).toEqual([255, 246]);
    expect(start).toHaveBeenCalledOnce();
  });

  test("passes on the engine's refusals as they are", async () => {
    const advice = coach.advise({ dice: [1, 2, 3], rollsLeft: 1 }, "forced");
    await expect(advice).rejects.toEqual(
      new RattlecupError("invalid-dice", "Expected 5 dice, but got 3."),
    );
  });

  test("is replaced after it fails, and its late news is ignored", async () => {
    const terminate = vi.fn();
    const start = vi.fn(nearbyWorker).mockReturnValueOnce({ postMessage: vi.fn(), terminate });
    const flaky = new Coach(start);
    const first = flaky.par("forced");
    const [{ onFailure }] = start.mock.calls[0];
    onFailure(new Error("Out of memory."));
    await expect(first).rejects.toThrow("The coach couldn't start (Out of memory). Try again.");
    expect(terminate).toHaveBeenCalledOnce();

    const second = flaky.par("forced");
    onFailure();
    await expect(second).resolves.toBeCloseTo(254.588, 3);
  });

  test("that can't be made, or is stopped, leaves no question waiting", async () => {
    const blocked = new Coach(() => {
      throw new Error("Workers are blocked");
    });
    await expect(blocked.par("forced")).rejects.toThrow("(Workers are blocked)");
    const stopped = new Coach(nearbyWorker);
    const question = stopped.par("forced");
    stopped.stop();
    await expect(question).rejects.toThrow("The coach was stopped.");
  });
});

test("a hint names the best move, the dice to hold and what the runners-up cost", async () => {
  const game = newGame("yahtzee", { players: ["Ann"] }, { dice: scriptedDice([6, 1, 6, 1, 6]) });
  await expect(askForHint(coach, game.state)).rejects.toThrow(ROLL_FIRST);
  const hint = await askForHint(coach, game.after(ROLL).state);
  expect(hint.best.hold).toEqual([0, 2, 4]);
  expect(hint.outlook).toBe("From here, perfect play averages 265.");
  expect(describeHint(hint)).toBe(
    "Best: Keep 6 6 6. Keep 1 6 6 6: costs 3.8 points. Keep 6 6: costs 11.2 points.",
  );
});

test("moves and figures are put in plain words", () => {
  expect(describeAdvice({ keep: [] })).toBe("Roll all five");
  expect(describeAdvice({ score: "ones", points: 0, bonus: 0 })).toBe("Take a 0 in Ones");
  expect(describeAdvice({ score: "fours", points: 20, bonus: 100 })).toBe(
    "Score 20 in Fours (+100)",
  );
  expect([1.26, -0.01, -3].map(signed)).toEqual(["+1.3", "0.0", "−3.0"]);
});

test("the pilot plays a computer's turn, and hands back to the person", async () => {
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
    const sorted = costliestFirst(player);
    expect(sorted[0].lost).toBe(Math.max(...player.decisions.map(({ lost }) => lost)));
    expect(describeDecision(sorted[0]).better).toBe(describeAdvice(sorted[0].best));
    expect(describeDecision(sorted.at(-1)).better).toBeUndefined();
    expect(gradeCounts(player).reduce((sum, { count }) => sum + count, 0)).toBe(sorted.length);
    const chart = player.outlook;
    expect([chart.length, chart[0], chart.at(-1)]).toEqual([14, player.par, player.score]);
  });

  test("says whether it was the player or the dice", () => {
    expect(describeReview({ luck: -12.34, lost: 0 })).toBe(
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
      expect(lost).toBe(review.players[player].lost);
    }
  });
});
