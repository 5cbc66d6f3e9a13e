import { expect, onTestFinished, test, vi } from "vitest";
import { parseVariant } from "../../../src/yahtzee/index.ts";
import { AVERAGES, compareSolvers } from "../agreement.ts";
import { built } from "../built.ts";

const { simulateBunco, simulateYahtzee, solve } = built("index");

const SEED = "check";

/** Four standard errors, which a correct result exceeds once in 16,000 seeds. */
const margin = (sd, games) => (4 * sd) / Math.sqrt(games);

test.each(Object.entries(AVERAGES))("both solvers agree in every %s state", async (rules, mean) => {
  const { states, worst, plainAverage } = await compareSolvers(parseVariant("yahtzee", rules));
  console.log(`${rules}: ${states} states, at most ${worst.toExponential(1)} apart`);
  expect(states).toBe(rules === "none" ? 357_632 : 536_448);
  expect(worst).toBeLessThan(0.0005);
  expect(plainAverage).toBeCloseTo(mean, 6);
});

test("without WebAssembly, the fall-back gives the same advice", async () => {
  const position = { dice: [2, 3, 4, 6, 6], rollsLeft: 2, boxes: { twos: 6, chance: 20 } };
  const options = (await solve("none")).advise(position);
  vi.stubGlobal("WebAssembly", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const fallBack = await solve("none");
  expect(fallBack.method).toBe("plain");
  expect(fallBack.advise(position)).toEqual(
    options.map((option) => ({ ...option, expected: expect.closeTo(option.expected, 3) })),
  );
});

test("100,000 expert games agree with the exact figures", async () => {
  const { games, mean, sd, counts } = simulateYahtzee(await solve(), {
    games: 100_000,
    seed: SEED,
  });
  const shareFrom = (total) => counts.slice(total).reduce((a, b) => a + b) / games;
  console.log(`expert: mean ${mean}, sd ${sd}, 300 or more in ${shareFrom(300)}`);
  expect(Math.abs(mean - AVERAGES.forced)).toBeLessThan(margin(59.61, games));
  expect(Math.abs(sd - 59.61)).toBeLessThan(1);
  expect(Math.abs(shareFrom(300) - 0.143)).toBeLessThan(margin(0.35, games));
  // The median is 248.
  expect(shareFrom(247)).toBeGreaterThan(0.5);
  expect(shareFrom(250)).toBeLessThan(0.5);
});

test.each([
  ["easy", 170],
  ["medium", 220],
])("the %s computer averages about %d", async (bot, target) => {
  const { mean, sd } = simulateYahtzee(await solve(), { bot, games: 20_000, seed: SEED });
  console.log(`${bot}: mean ${mean}, sd ${sd}`);
  expect(Math.abs(mean - target)).toBeLessThan(3);
});

test("a million games of Bunco agree with the exact figures", () => {
  const { games, mean, sd } = simulateBunco({ games: 1_000_000, seed: SEED });
  console.log(`Bunco: mean ${mean}, sd ${sd}`);
  expect(Math.abs(mean - 7.487399)).toBeLessThan(margin(6.441716, games));
  expect(Math.abs(sd - 6.441716)).toBeLessThan(0.04);
});
