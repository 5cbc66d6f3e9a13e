import { describe, expect, it } from "vitest";
import { CATEGORIES, score, UPPER_CATEGORIES } from "../../src/yahtzee/index.ts";
import { allRolls, faces, faultOf } from "../helpers.ts";

const ROLLS = allRolls(5);
const FACES = [1, 2, 3, 4, 5, 6];
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
const choose = (n, k) => (k > n ? 0 : factorial(n) / factorial(k) / factorial(n - k));

/** How many rolls score each value, from pairs of a value and a number of rolls. */
function tally(pairs) {
  const counts = {};
  for (const [points, rolls] of pairs) counts[points] = (counts[points] ?? 0) + rolls;
  const rest = 6 ** 5 - pairs.reduce((sum, [, rolls]) => sum + rolls, 0);
  return rest > 0 ? { ...counts, 0: rest } : counts;
}

/** Rolls with exactly `alike` of one face, three or more: choose their places, then the rest. */
const withAlike = (alike) =>
  FACES.flatMap((face) =>
    allRolls(5 - alike)
      .filter((rest) => !rest.includes(face))
      .map((rest) => [rest.reduce((sum, die) => sum + die, face * alike), choose(5, alike)]),
  );

/** Ways for five dice to make a sum, by inclusion and exclusion. */
const waysToSum = (total) =>
  [0, 1, 2, 3, 4]
    .filter((over) => total - 6 * over >= 5)
    .reduce(
      (sum, over) =>
        sum + (-1) ** over * choose(5, over) * Math.round(choose(total - 6 * over - 1, 4)),
      0,
    );

// A given run of four is in 4 × 60 rolls with a pair, and in 2 × 120 without. There are three such
// runs, and each of the two large straights holds two of them.
const SMALL_STRAIGHTS = 3 * (4 * 60 + 2 * 120) - 2 * 120;

const EXPECTED = {
  ...Object.fromEntries(
    UPPER_CATEGORIES.map((category, index) => [
      category,
      [0, 1, 2, 3, 4, 5].map((count) => [count * (index + 1), choose(5, count) * 5 ** (5 - count)]),
    ]),
  ),
  threeOfAKind: [3, 4, 5].flatMap(withAlike),
  fourOfAKind: [4, 5].flatMap(withAlike),
  fullHouse: [[25, 6 * 5 * choose(5, 3)]],
  smallStraight: [[30, SMALL_STRAIGHTS]],
  largeStraight: [[40, 2 * factorial(5)]],
  chance: Array.from({ length: 26 }, (_, index) => [index + 5, waysToSum(index + 5)]),
  yahtzee: [[50, 6]],
};

describe("score", () => {
  it("knows the thirteen boxes, in the order of the card", () => {
    expect(CATEGORIES).toEqual(Object.keys(EXPECTED));
  });

  it.each(CATEGORIES)("scores all 7,776 rolls in %s as counting says it must", (category) => {
    expect(tally(ROLLS.map((dice) => [score(dice, category), 1]))).toEqual(
      tally(EXPECTED[category]),
    );
  });

  it.each([
    ["12334", "smallStraight", 30],
    ["13456", "smallStraight", 30],
    ["12356", "smallStraight", 0],
    ["55521", "threeOfAKind", 18],
    ["33333", "fullHouse", 0],
    ["33332", "fullHouse", 0],
  ])("scores %s in %s as %i", (dice, category, points) => {
    expect(score(Object.freeze(faces(dice)), category)).toBe(points);
  });

  it.each([
    [[1, 2, 3, 4], "Expected 5 dice, but got 4."],
    [[1, 2, 3, 4, 7], "A die shows 1 to 6, not 7."],
    [[1, 2, 3, 4, 2.5], "A die shows 1 to 6, not 2.5."],
    [[1, 2, 3, 4, "5"], 'A die shows 1 to 6, not "5".'],
    [Array(5), "A die shows 1 to 6, not undefined."],
    ["12345", 'Expected a list of 5 dice, but got "12345".'],
  ])("refuses the dice %j", (dice, message) => {
    expect(faultOf(() => score(dice, "chance"))).toEqual({ code: "invalid-dice", message });
  });

  it.each(["Ones", "constructor", undefined])("refuses the box %s", (category) => {
    expect(faultOf(() => score([1, 2, 3, 4, 5], category)).code).toBe("invalid-category");
  });
});
