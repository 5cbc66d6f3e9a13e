import { readFileSync } from "node:fs";
import { seededDice } from "@rattlecup/engine";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { writeBackup } from "../src/backup/index.ts";
import { newGame } from "../src/match/new-game.ts";
import { habitOf } from "../src/practice/habits.ts";
import { Practice } from "../src/practice/index.ts";
import { summarize } from "../src/storage/summary.ts";
import { coach, finishedBy } from "./coach/nearby-coach.ts";
import { memorySettings } from "./memory-settings.ts";
import { memoryStore } from "./memory-store.ts";

const VERSION_1 = JSON.parse(
  readFileSync(new URL("samples/practice-v1.json", import.meta.url), "utf8"),
);

async function deviceWith(...games) {
  const store = memoryStore();
  for (const game of games) await store.add(game.toRecord(), summarize(game));
  return { coach, store, settings: memorySettings().settings };
}

async function sitting(device) {
  const practice = new Practice(device);
  await practice.next();
  return practice;
}

/** Makes the best move or the worst, goes on, and returns the view of the graded answer. */
async function answer(practice, isRight) {
  const { position, variant } = practice.getView().puzzle;
  const option = (await coach.explain(position, variant)).at(isRight ? 0 : -1);
  for (const die of option.positions ?? []) practice.toggleHold(die);
  if (option.score) practice.score(option.score);
  else practice.roll();
  const graded = practice.getView();
  await practice.next();
  return graded;
}

const played = (players, seed) =>
  finishedBy("easy", newGame("yahtzee", { players }, { dice: seededDice(seed) }));
const annsGame = await played(["Ann", { name: "Pip", bot: "easy" }], "practice");

test("a newcomer gets positions where the obvious move is wrong, and not the answer", async () => {
  const practice = await sitting(await deviceWith());
  const seen = new Set();
  for (let number = 0; number < 6; number++) {
    const { puzzle, verdict } = practice.getView();
    expect(verdict).toBeUndefined();
    const graded = await answer(practice, true);
    expect(graded.verdict).toMatchObject({ isRight: true, headline: "Right!", better: undefined });
    expect(graded.verdict.chosen.move).not.toBe(puzzle.played);
    seen.add(JSON.stringify(puzzle.position));
  }
  expect(seen.size).toBe(6);
});

test("one's own costliest mistake comes first, and the computer's don't come at all", async () => {
  const { puzzle, names, habits } = (await sitting(await deviceWith(annsGame))).getView();
  const [{ decisions }] = (await coach.review(annsGame)).players;
  const worst = decisions.filter(({ forGoal }) => !forGoal).sort((a, b) => b.lost - a.lost)[0];
  expect(puzzle.position).toEqual({ dice: worst.dice, rollsLeft: worst.rollsLeft, ...worst.card });
  expect(names).toEqual(["Ann"]);
  expect(habits[0].perGame).toBeGreaterThanOrEqual(habits[1].perGame);
});

test("a missed position comes back after three others, in a later sitting too, until it is right", async () => {
  const device = await deviceWith(annsGame);
  const asked = [];
  for (const isRight of [
    false,
    true,
    true,
    true,
    false,
    true,
    true,
    true,
    true,
    true,
    true,
    true,
    true,
  ]) {
    asked.push((await answer(await sitting(device), isRight)).puzzle.id);
  }
  expect(asked.flatMap((id, index) => (id === asked[0] ? index : []))).toEqual([0, 4, 8]);
  expect(new Set(asked).size).toBe(11);
});

test("a second tap counts no second answer, and a move that is none gets the reason", async () => {
  const practice = await sitting(await deviceWith());
  for (const die of [0, 1, 2, 3, 4]) practice.toggleHold(die);
  expect(practice.roll()).toContain("All five dice are held");
  for (const { category } of practice.getView().options) practice.score(category);
  expect(practice.getView().progress.answered).toBe(1);
});

test("each person at a device has their own mistakes, and a deleted game takes its own away", async () => {
  const game = await played(["Ann", "Bo"], "two");
  const device = await deviceWith(game);
  const practice = await sitting(device);
  await practice.next("Bo");
  expect(practice.getView().puzzle.id).toContain(`${game.header.meta.id} 1 `);
  await device.store.remove([game.header.meta.id]);
  expect((await sitting(device)).getView()).toMatchObject({ games: 0, puzzle: { id: "trap 0" } });
});

test("progress stored as version 1 carries on, and goes into a backup whole", async () => {
  const { settings } = memorySettings({ practice: VERSION_1 });
  const practice = await sitting({ ...(await deviceWith()), settings });
  expect(practice.getView()).toMatchObject({
    progress: VERSION_1,
    isRepeat: true,
    puzzle: { id: "trap 1" },
  });
  const { text } = await writeBackup(memoryStore(), settings);
  expect(JSON.parse(text.split("\n")[1]).settings.practice).toEqual(VERSION_1);
});

test("progress from a newer release is left as it is, and a failed save is reported", async () => {
  const newer = { ...VERSION_1, version: 2 };
  const { settings, values } = memorySettings({ practice: newer });
  expect(
    (await answer(await sitting({ ...(await deviceWith()), settings }), true)).notice,
  ).toContain("newer Rattlecup");
  expect(values.practice).toEqual(newer);

  const unwritable = memorySettings();
  unwritable.store.isFull = true;
  const full = await sitting({ ...(await deviceWith()), settings: unwritable.settings });
  expect((await answer(full, true)).notice).toContain("can't be saved");
  expect(full.getView().puzzle.id).toBe("trap 1");
});

test("damaged progress is kept aside, and practice starts afresh", async () => {
  const { settings, values } = memorySettings({ practice: { answered: 7 } });
  const practice = await sitting({ ...(await deviceWith()), settings });
  expect(practice.getView().notice).toContain("kept aside");
  expect((await answer(practice, true)).notice).toBeUndefined();
  expect(values).toMatchObject({ practice: { answered: 1 }, "practice.damaged": { answered: 7 } });
});

test.each([
  [{ score: "fullHouse", points: 25 }, { keep: [6, 6, 6] }, "stopped-early"],
  [{ keep: [2, 2, 2] }, { score: "fullHouse", points: 25 }, "rolled-on"],
  [{ score: "chance", points: 17 }, { score: "ones", points: 1 }, "spent-chance"],
  [{ score: "fourOfAKind", points: 26 }, { score: "sixes", points: 24 }, "neglected-bonus"],
  [{ keep: [3, 3] }, { keep: [2, 3, 4, 5] }, "missed-straight"],
  [{ keep: [1, 1, 5, 5] }, { keep: [5, 5] }, "held-too-many"],
])("%j in place of %j is the habit %s", (chosen, best, habit) => {
  expect(habitOf(chosen, best, VARIANTS.yahtzee)).toBe(habit);
});

test("a mistake in a variant is practised on its own card, also after a restart", async () => {
  const start = newGame(
    "yahtzee",
    { players: ["Ann"], variant: "yacht" },
    { dice: seededDice("yacht") },
  );
  const device = await deviceWith(await finishedBy("easy", start));
  const first = await sitting(device);
  expect(first.getView()).toMatchObject({
    puzzle: { variant: VARIANTS.yacht },
    variantName: "Yacht",
  });
  const again = await sitting(device);
  expect(again.getView().puzzle).toEqual(first.getView().puzzle);
  expect((await answer(again, true)).verdict.isRight).toBe(true);
});
