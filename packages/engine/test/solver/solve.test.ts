import { expect, test } from "vitest";
import { solve } from "../../src/solver/index.ts";
import { reachableTotals, UPPER_SET } from "../../src/solver/upper-totals.ts";
import { parseVariant, VARIANTS } from "../../src/yahtzee/index.ts";
import { AVERAGES, compareSolvers, modelOf } from "./agreement.ts";

test.each(Object.entries(AVERAGES))("under %s, perfect play averages %d", async (rules, mean) => {
  const solver = await solve(rules);
  expect(solver).toMatchObject({ rules, method: "simd" });
  expect(Math.abs(solver.expected - mean)).toBeLessThan(0.0001);
});

test.each(Object.keys(AVERAGES))("the solvers agree in the last three turns, %s", async (rules) => {
  const { states, worst } = await compareSolvers(parseVariant("yahtzee", rules), 3);
  expect(states).toBeGreaterThan(20_000);
  expect(worst).toBeLessThan(0.0005);
});

test("there are 536,448 reachable states between turns", () => {
  const totals = reachableTotals(63);
  const sets = modelOf(VARIANTS.yahtzee).states.everySet();
  expect(sets.map((set) => totals[set & UPPER_SET].length).reduce((a, b) => a + b)).toBe(536_448);
});

test("progress rises to 1", async () => {
  const reports = [];
  await solve("yacht", { onProgress: (done) => reports.push(done) });
  expect([reports.length, reports.at(-1)]).toEqual([100, 1]);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
});

test("unknown rules are refused", async () => {
  await expect(solve("house")).rejects.toMatchObject({
    code: "invalid-setup",
    message: expect.stringMatching(
      /^There are no rules called "house"\. There are forced, .*yatzy/,
    ),
  });
});
