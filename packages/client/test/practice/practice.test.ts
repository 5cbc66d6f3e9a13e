import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { describeDue } from "../../src/practice/due.ts";
import { coach } from "../coach/nearby-coach.ts";
import { answer, deviceWith, march, played, sitting } from "./sitting.ts";

const annsGame = await played(["Ann", { name: "Pip", bot: "easy" }], "practice");
const annAndBo = await played(["Ann", "Bo"], "two");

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
  const { puzzle, people, habits } = (await sitting(await deviceWith(annsGame))).getView();
  const [{ decisions }] = (await coach.review(annsGame)).players;
  const worst = decisions.filter(({ forGoal }) => !forGoal).sort((a, b) => b.lost - a.lost)[0];
  expect(puzzle.position).toEqual({ dice: worst.dice, rollsLeft: worst.rollsLeft, ...worst.card });
  expect(people).toEqual([{ name: "Ann", due: 0 }]);
  expect(habits[0].perGame).toBeGreaterThanOrEqual(habits[1].perGame);
});

test("a missed position comes back after three others, until it is right", async () => {
  const practice = await sitting(await deviceWith(annsGame));
  const asked = [];
  for (let number = 0; number < 13; number++)
    asked.push((await answer(practice, number !== 0 && number !== 4)).puzzle.id);
  expect(asked.flatMap((id, index) => (id === asked[0] ? index : []))).toEqual([0, 4, 8]);
  expect(new Set(asked).size).toBe(11);
});

test("a right answer waits longer each time, by the player's own days, and outlasts its game", async () => {
  const device = await deviceWith(await played(["Ann"], "yacht", { variant: "yacht" }));
  const { puzzle, verdict } = await answer(await sitting(device), false);
  expect(puzzle.variant).toEqual(VARIANTS.yacht);
  expect(verdict.history).toMatch(/will come back\.$/);
  await device.store.remove([puzzle.id.split(" ")[0]]);
  const waits = [];
  for (let day = 1; waits.length < 4; day += waits.at(-1)) {
    expect(describeDue(device.settings, march(day, 0))).toBe("1 position due for Ann");
    const graded = await answer(await sitting(device, { now: march(day, 23) }), true);
    expect(graded).toMatchObject({ puzzle, due: 0, last: day === 1 ? "missed" : "right" });
    waits.push(Number(/back (?:tomorrow|in (\d+) days)/.exec(graded.verdict.history)[1] ?? 1));
    const eve = march(day + waits.at(-1) - 1, 23);
    expect(describeDue(device.settings, eve)).toBeUndefined();
    expect((await sitting(device, { now: eve })).getView().puzzle.id).toBe("trap 0");
  }
  expect(waits).toEqual([1, 2, 6, 18]);
});

test("an answer counts although the clock has gone back", async () => {
  const device = await deviceWith(annsGame);
  await answer(await sitting(device, { now: march(20) }), true);
  const graded = await answer(await sitting(device, { now: march(2) }), false);
  expect(graded).toMatchObject({ answered: 2, right: 1, due: 1 });
});

test("a second tap counts no second answer, and a move that is none gets the reason", async () => {
  const practice = await sitting(await deviceWith());
  for (const die of [0, 1, 2, 3, 4]) practice.toggleHold(die);
  expect(practice.roll()).toContain("All five dice are held");
  for (const { category } of practice.getView().options) practice.score(category);
  expect(practice.getView().answered).toBe(1);
});

test("each person has their own misses, and the device remembers who is practising", async () => {
  const device = await deviceWith(annAndBo);
  const practice = await sitting(device);
  const missed = (await answer(practice, false)).puzzle;
  await practice.start({ name: " bo" });
  expect(practice.getView()).toMatchObject({ name: "Bo", answered: 0, due: 0, last: undefined });
  expect((await answer(practice, false)).puzzle.id).toContain(`${annAndBo.header.meta.id} 1 `);
  expect((await sitting(device)).getView()).toMatchObject({ name: "Bo", answered: 1 });
  expect(describeDue(device.settings, march(1))).toBe("2 positions due for Ann and Bo");

  await practice.start({ name: "Cy" });
  expect((await answer(practice, false)).puzzle.id).toBe("trap 0");
  expect(describeDue(device.settings, march(1))).toBe("3 positions due for 3 people");
  await practice.start({ name: "Di" });
  await answer(practice, true);
  await practice.start({ name: "Ann" });
  expect(practice.getView().puzzle).toEqual(missed);
  expect(practice.getView().people.map(({ name, due }) => name + due)).toEqual([
    "Ann1",
    "Bo1",
    "Cy1",
    "Di0",
  ]);
});

test("each costly habit can be practised alone, and practice says when that is done", async () => {
  const device = await deviceWith(annsGame);
  const { habits } = (await sitting(device)).getView();
  expect(habits.length).toBeGreaterThan(1);
  for (const { habit, title, times } of habits) {
    const practice = await sitting(device, { habit });
    expect(practice.getView().focus).toBe(title);
    for (let asked = 0; asked < times && practice.getView().focus; asked++)
      expect((await answer(practice, true)).puzzle.habit).toBe(habit);
    expect(practice.getView().notice).toContain(`Nothing more to practise for "${title}"`);
  }
});

test("a name or a habit that is none gets the reason, and practice goes on", async () => {
  const choice = { name: "x".repeat(99), habit: "constructor" };
  const { name, notice, puzzle } = (await sitting(await deviceWith(annsGame), choice)).getView();
  expect([name, Boolean(puzzle)]).toEqual(["Ann", true]);
  expect(notice).toMatch(/Nobody can practise as .*40.* no habit called "constructor"/);
});
