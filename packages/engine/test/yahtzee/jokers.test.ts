import { describe, expect, it } from "vitest";
import { boxOptions, CATEGORIES, LOWER_CATEGORIES } from "../../src/yahtzee/index.ts";
import { yahtzeeAfter } from "../helpers.ts";

const FOURS = [4, 4, 4, 4, 4];
const LOWER_FILLED = Object.fromEntries(LOWER_CATEGORIES.map((category) => [category, 0]));
const UPPER_ZEROS = { ones: 0, twos: 0, threes: 0, fives: 0, sixes: 0 };
const SUMS = { threeOfAKind: 20, fourOfAKind: 20, chance: 20 };
const AS_JOKER = { ...SUMS, fullHouse: 25, smallStraight: 30, largeStraight: 40 };
const ORDINARY = { ...SUMS, fullHouse: 0, smallStraight: 0, largeStraight: 0 };

describe.each([50, 0])("five 4s with %i in the Yahtzee box", (yahtzee) => {
  it.each([
    ["forced", "Fours open", {}, { fours: 20 }],
    ["forced", "Fours filled", { fours: 8 }, AS_JOKER],
    ["forced", "Fours at 0", { fours: 0 }, AS_JOKER],
    ["forced", "only upper boxes open", { ...LOWER_FILLED }, { fours: 20 }],
    ["forced", "only other upper boxes open", { ...LOWER_FILLED, fours: 8 }, UPPER_ZEROS],
    ["free", "Fours open", {}, { ...UPPER_ZEROS, fours: 20, ...ORDINARY }],
    ["free", "Fours filled", { fours: 8 }, { ...UPPER_ZEROS, ...AS_JOKER }],
    ["none", "Fours open", {}, { ...UPPER_ZEROS, fours: 20, ...ORDINARY }],
    ["none", "Fours filled", { fours: 8 }, { ...UPPER_ZEROS, ...ORDINARY }],
  ])("under %s rules with %s", (rules, _case, boxes, expected) => {
    const options = boxOptions({ ...boxes, yahtzee }, FOURS, rules);
    expect(Object.fromEntries(options.map(({ category, points }) => [category, points]))).toEqual(
      expected,
    );
    const bonus = yahtzee === 50 && rules !== "none" ? 100 : 0;
    expect(new Set(options.map((option) => option.bonus))).toEqual(new Set([bonus]));
  });
});

describe("extra Yahtzees in a game", () => {
  it("are no joker while the Yahtzee box is open", () => {
    const { options } = yahtzeeAfter(["44123 fours", "44444"]).state;
    expect(options).toHaveLength(12);
    expect(options).toContainEqual({ category: "largeStraight", points: 0, bonus: 0 });
  });

  it.each([
    ["66666", 100],
    ["12346", 0],
  ])("after %s in the Yahtzee box, a large straight is 40 and %i", (first, yahtzeeBonus) => {
    const game = yahtzeeAfter([`${first} yahtzee`, "44123 fours", "44444 largeStraight"]);
    expect(game.state.cards[0]).toMatchObject({ boxes: { largeStraight: 40 }, yahtzeeBonus });
  });

  it.each([
    [[], "chance", "This extra Yahtzee has to go in Fours."],
    [["44123 fours"], "ones", "This extra Yahtzee has to go in an open lower box."],
  ])("say where they have to go", (turns, category, message) => {
    const game = yahtzeeAfter(["66666 yahtzee", ...turns, "44444"]);
    expect(game.play({ type: "score", category }).refusal).toEqual({
      code: "forced-joker",
      message,
    });
  });

  it("make 1,575 the highest total", () => {
    const rest = CATEGORIES.slice(0, 12).map(
      (box, index) => `${String(Math.min(index + 1, 6)).repeat(5)} ${box}`,
    );
    expect(yahtzeeAfter(["66666 yahtzee", ...rest]).winners()[0].total).toBe(1575);
  });
});
