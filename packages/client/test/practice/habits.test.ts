import { parseVariant, VARIANTS } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { habitOf, habitTitle } from "../../src/practice/habits.ts";
import { findMistakes } from "../../src/practice/index.ts";
import { deviceWith, played } from "./sitting.ts";

const { yahtzee, yatzy, yacht } = VARIANTS;
const box = (score, points) => ({ score, points });
const keep = (faces, category) => ({ keep: [...faces].map(Number), aims: [{ category }] });
const BONUS_EARNED = { threes: 15, fours: 20, fives: 25, twos: 6 };
const BONUS_LOST = { threes: 0, fours: 0, fives: 0 };

test.each([
  ["stopped-early", box("fullHouse", 25), keep("666", "sixes")],
  ["rolled-on", keep("222", "twos"), box("fullHouse", 25)],
  ["spent-chance", box("chance", 17), box("ones", 1)],
  ["wrong-zero", box("yahtzee", 0), box("ones", 0)],
  ["needless-zero", box("yahtzee", 0), box("twos", 4)],
  ["neglected-bonus", box("fourOfAKind", 26), box("sixes", 24)],
  ["spent-box", box("fourOfAKind", 26), box("sixes", 24), BONUS_EARNED],
  ["spent-box", box("fourOfAKind", 25), box("twos", 8), BONUS_LOST],
  ["spent-box", box("fourOfAKind", 26), box("sixes", 24), {}, yacht],
  ["missed-straight", keep("33", "threes"), keep("2345", "largeStraight")],
  ["missed-straight", keep("33", "threes"), keep("2345", "largeStraight"), {}, yatzy],
  ["chased-straight", keep("234", "smallStraight"), keep("66", "sixes")],
  ["held-too-few", keep("6", "chance"), keep("456", "chance")],
  ["held-too-many", keep("1155", "fullHouse"), keep("55", "fives")],
])("%s is %j in place of %j", (habit, chosen, best, boxes = {}, variant = yahtzee) => {
  expect(habitOf(chosen, best, boxes, variant)).toBe(habit);
});

test("the box for any dice goes by its name on the card", () => {
  expect(habitTitle("spent-chance", [yahtzee, yatzy])).toBe("Using Chance too soon");
  expect(habitTitle("spent-chance", [yacht])).toBe("Using Choice too soon");
  expect(habitTitle("spent-chance", [yahtzee, yacht])).toBe("Using a box for any dice too soon");
});

test("a card with no straight, Chance or bonus has no habit that names one", async () => {
  const lower = [{ id: "ends", name: "Ends", faces: [1, 2, 6], points: 30 }];
  const variant = parseVariant({ name: "Plain", lower });
  const games = await Promise.all([..."abcd"].map((seed) => played(["Ann"], seed, { variant })));
  const studies = await findMistakes(await deviceWith(...games), () => true);
  const habits = studies.flatMap(({ habits }) => habits.map(({ habit }) => habit));
  expect(habits.length).toBeGreaterThan(10);
  expect(habits.join()).not.toMatch(/straight|chance|bonus/);
});
