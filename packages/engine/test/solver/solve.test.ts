import { expect, test } from "vitest";
import { solve } from "../../src/solver/index.ts";
import { boxesOf, everySet, reachableTotals, UPPER_SET } from "../../src/solver/states.ts";
import { openBoxes } from "../../src/yahtzee/card.ts";
import { AVERAGES, compareSolvers } from "./agreement.ts";

const lateSets = (rules, open) =>
  everySet(rules).filter((set) => openBoxes(boxesOf(set)).length <= open);

test.each(Object.entries(AVERAGES))("under %s, perfect play averages %d", async (rules, mean) => {
  const solver = await solve(rules);
  expect(solver).toMatchObject({ rules, method: "simd" });
  expect(Math.abs(solver.expected - mean)).toBeLessThan(0.0001);
});

test.each(Object.keys(AVERAGES))("the solvers agree in the last three turns, %s", async (rules) => {
  const { states, worst } = await compareSolvers(rules, lateSets(rules, 3));
  expect(states).toBeGreaterThan(20_000);
  expect(worst).toBeLessThan(0.0005);
});

test("there are 536,448 reachable states between turns", () => {
  const totals = reachableTotals();
  const counts = everySet("forced").map((set) => totals[set & UPPER_SET].length);
  expect(counts.reduce((a, b) => a + b)).toBe(536_448);
});

test("unknown rules are refused", async () => {
  await expect(solve("house")).rejects.toMatchObject({
    code: "invalid-setup",
    message: 'There are no rules called "house".',
  });
});
