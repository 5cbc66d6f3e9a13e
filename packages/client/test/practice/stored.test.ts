import fc from "fast-check";
import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../../src/backup/index.ts";
import { describeDue } from "../../src/practice/due.ts";
import { mergeProgress } from "../../src/practice/index.ts";
import { LIMITS, NO_PROGRESS } from "../../src/practice/progress.ts";
import { PRACTICE } from "../../src/settings/practice.ts";
import { checkSetting } from "../../src/settings/settings.ts";
import { summarize } from "../../src/storage/summary.ts";
import { coach } from "../coach/nearby-coach.ts";
import { memoryStore } from "../memory-store.ts";
import { answer, deviceWith, march, played, sample, sitting } from "./sitting.ts";

const [VERSION_1, VERSION_2] = [sample(1), sample(2)];
const annAndBo = await played(["Ann", "Bo"], "two");

async function deviceStoring(practice, ...games) {
  const device = await deviceWith(...games);
  device.values.practice = practice;
  return device;
}

/** Imports a backup of one device's settings, without its games, on another. */
async function carry(from, to) {
  const { text } = await writeBackup(memoryStore(), from.settings);
  return readBackup(text.trim().split("\n"), to.store, to.settings);
}

test("version 1 carries on, with its counts, its miss and what was solved", async () => {
  const device = await deviceStoring(VERSION_1);
  const practice = await sitting(device);
  const view = { name: "You", answered: 5, right: 4, last: "missed", puzzle: { id: "trap 1" } };
  expect(practice.getView()).toMatchObject(view);
  await answer(practice, true);
  expect((await sitting(device)).getView()).toMatchObject({
    answered: 6,
    puzzle: { id: "trap 4" },
  });
  expect((await sitting(device, { name: "Bo" })).getView()).toMatchObject({ answered: 0, due: 0 });
  expect(device.values.practice.earlier.solved).toEqual(VERSION_1.solved);
});

test("a miss in an old backup goes to the person whose game it was, once the game is here", async () => {
  const { id } = annAndBo.header.meta;
  const solved = (await sitting(await deviceWith(annAndBo))).getView().puzzle.id;
  const { round, rollsLeft, dice } = (await coach.review(annAndBo)).players[1].decisions.at(-2);
  const missed = [{ id: `${id} 1 ${round} ${rollsLeft}`, due: 8 }];
  const lines = [
    { format: "rattlecup-backup", version: 1, games: 0 },
    { settings: { practice: { ...VERSION_1, solved: [solved], missed } } },
  ].map((line) => JSON.stringify(line));
  const device = await deviceWith();
  await answer(await sitting(device, { name: "Ann" }), true);
  expect((await readBackup(lines, device.store, device.settings)).taken).toEqual(["your practice"]);
  expect((await sitting(device)).getView()).toMatchObject({ answered: 6, due: 0 });

  await device.store.add(annAndBo.toRecord(), summarize(annAndBo));
  expect((await sitting(device)).getView().puzzle.id).not.toBe(solved);
  expect(describeDue(device.settings)).toBe("1 position due for Bo");
  const graded = await answer(await sitting(device, { name: "Bo" }), true);
  expect(graded.puzzle).toMatchObject({ id: missed[0].id, position: { dice } });
  expect((await readBackup(lines, device.store, device.settings)).taken).toEqual([]);
  expect((await sitting(device)).getView()).toMatchObject({ answered: 1, due: 0 });
});

test("version 2 opens whole", async () => {
  const device = await deviceStoring(VERSION_2);
  expect(device.settings.get(PRACTICE)).toEqual(VERSION_2);
  expect(describeDue(device.settings, march(9))).toBe("3 positions due for Ann and Bo");
  const graded = await answer(await sitting(device, { name: "Bo", now: march(9) }), true);
  expect(graded).toMatchObject({ answered: 2, puzzle: { variant: { name: "Yacht" } } });
});

test("two devices add up their answers, and the later answer to a position stands", async () => {
  const [phone, laptop] = [await deviceWith(annAndBo), await deviceWith()];
  const { puzzle } = await answer(await sitting(phone), false);
  await carry(phone, laptop);
  await answer(await sitting(phone, { now: march(2) }), false);
  expect((await answer(await sitting(laptop, { now: march(3) }), true)).puzzle).toEqual(puzzle);
  expect(await carry(laptop, phone)).toMatchObject({ taken: ["your practice"], differences: [] });
  await carry(phone, laptop);
  expect(phone.values.practice).toEqual(laptop.values.practice);
  expect((await carry(laptop, phone)).taken).toEqual([]);
  const view = (await sitting(phone, { now: march(3) })).getView();
  expect(view).toMatchObject({ answered: 3, right: 1, due: 0 });
});

const [yachtMiss] = VERSION_2.positions.filter(({ card }) => card);
const positionWith = ({ id, card, ...rest }) => ({
  ...yachtMiss,
  ...rest,
  card: card ? yachtMiss.card : undefined,
  puzzle: { ...yachtMiss.puzzle, id },
});
const filler = (length, at) =>
  Array.from({ length }, (_, id) => positionWith({ id: `${"0".repeat(12)} ${id}`, at }));

test("merging is commutative, associative and idempotent, also at the limits", () => {
  const [name, small] = [fc.constantFrom("Ann", "ann", "Bo"), fc.nat(4)];
  const id = fc.constantFrom(..."abcde");
  const counts = { answered: small, right: small, traps: small };
  const parts = fc.record({
    tallies: fc.array(fc.record({ name, device: id, at: small, ...counts })),
    positions: fc.array(
      fc
        .record({ name, id, at: small, isMissed: fc.boolean(), card: fc.boolean() })
        .map(positionWith),
    ),
    variants: fc.constant(VERSION_2.variants),
    earlier: fc.option(fc.record({ ...counts, solved: fc.array(id), missed: fc.array(id) }), {
      nil: undefined,
    }),
  });
  const nearlyFull = {
    ...NO_PROGRESS,
    positions: filler(LIMITS.positions - 3, 2),
    tallies: filler(LIMITS.tallies - 3, 2).map((_, n) => ({ name: "Cy", device: `${n}`, at: 2 })),
  };
  for (const [base, numRuns] of [
    [NO_PROGRESS, 300],
    [nearlyFull, 15],
  ]) {
    const progress = parts.map((part) => mergeProgress(base, part));
    const merged = (a, b) => JSON.stringify(mergeProgress(a, b));
    const laws = (a, b, c) => {
      expect(merged(a, b)).toBe(merged(b, a));
      expect(merged(mergeProgress(a, b), c)).toBe(merged(a, mergeProgress(b, c)));
      expect(merged(a, a)).toBe(JSON.stringify(a));
    };
    fc.assert(fc.property(progress, progress, progress, laws), { seed: 4, numRuns });
  }
});

test("the fullest schedule drops its oldest, and fits in a setting and a backup", async () => {
  const full = mergeProgress(VERSION_2, { positions: filler(LIMITS.positions, march(30)) });
  expect(full.positions.map(({ at }) => at)).toEqual(Array(LIMITS.positions).fill(march(30)));
  expect(JSON.stringify(full).length).toBeLessThan(2 ** 20 * 0.7);
  const other = await deviceWith();
  await carry(await deviceStoring(full), other);
  expect(other.values.practice).toEqual(full);
});

test("a position without its house rules is damage", () => {
  expect(checkSetting(PRACTICE, { ...VERSION_2, variants: [] })).toBeUndefined();
});

test("progress from a newer release is left as it is, and a failed save is reported", async () => {
  const newer = await deviceStoring({ version: 3 });
  expect((await answer(await sitting(newer), true)).notice).toContain("newer Rattlecup");
  expect(newer.values.practice).toEqual({ version: 3 });

  const unwritable = await deviceWith();
  unwritable.settingsStore.isFull = true;
  const full = await sitting(unwritable);
  expect((await answer(full, true)).notice).toContain("can't be saved");
  expect(full.getView().puzzle.id).toBe("trap 1");
});

test("damaged progress is kept aside, and practice starts afresh", async () => {
  const device = await deviceStoring({ answered: 7 });
  const practice = await sitting(device);
  expect(practice.getView().notice).toContain("kept aside");
  expect(await answer(practice, true)).toMatchObject({ notice: undefined, answered: 1 });
  expect(device.values["practice.damaged"]).toEqual({ answered: 7 });
});
