import { afterEach, expect, test, vi } from "vitest";
import { solve } from "../../src/solver/index.ts";
import { boxesOf, everySet, reachableTotals, UPPER_SET } from "../../src/solver/states.ts";
import { openBoxes } from "../../src/yahtzee/card.ts";
import { AVERAGES, compareSolvers } from "./agreement.ts";

const plain = vi.hoisted(() => ({ sets: undefined }));

// The whole plain solve is for the slow check: here the fall-back does only the sets given.
vi.mock("../../src/solver/plain.ts", async (original) => {
  const { solvePlainly } = await original();
  return { solvePlainly: (rules, sets = plain.sets) => solvePlainly(rules, sets) };
});

afterEach(() => vi.unstubAllGlobals());

const lateSets = (rules, open) =>
  everySet(rules).filter((set) => openBoxes(boxesOf(set)).length <= open);

test.each(Object.entries(AVERAGES))("under %s, perfect play averages %d", async (rules, mean) => {
  const solver = await solve(rules);
  expect(solver).toMatchObject({ rules, method: "simd" });
  expect(Math.abs(solver.expected - mean)).toBeLessThan(0.0001);
});

test.each(Object.keys(AVERAGES))("the solvers agree in the last four turns, %s", async (rules) => {
  const { states, worst } = await compareSolvers(rules, lateSets(rules, 4));
  expect(states).toBeGreaterThan(50_000);
  expect(worst).toBeLessThan(0.0005);
});

test("there are 536,448 reachable states between turns", () => {
  const totals = reachableTotals();
  const counts = everySet("forced").map((set) => totals[set & UPPER_SET].length);
  expect(counts.reduce((a, b) => a + b)).toBe(536_448);
});

test.each([
  ["is missing", undefined],
  ["refuses the kernel", { instantiate: () => Promise.reject(new Error("no SIMD")) }],
])("where WebAssembly %s, the plain solver gives the same advice", async (_, host) => {
  const boxes = { ...boxesOf(0b1_0110_1101_1111), chance: 20 };
  const position = { dice: [2, 3, 4, 6, 6], rollsLeft: 2, boxes };
  const [best] = (await solve()).advise(position);
  plain.sets = lateSets("forced", 3);
  vi.stubGlobal("WebAssembly", host);
  const fallBack = await solve();
  expect(fallBack.method).toBe("plain");
  expect(fallBack.advise(position)[0]).toEqual({
    ...best,
    expected: expect.closeTo(best.expected, 3),
  });
});

test("unknown rules are refused", async () => {
  await expect(solve("house")).rejects.toMatchObject({
    code: "invalid-setup",
    message: 'There are no rules called "house".',
  });
});
