import { expect, test } from "vitest";
import {
  dailyDate,
  dailyResult,
  dailyStreak,
  describeDailyResult,
  newDailyGame,
  shareLine,
} from "../../src/games/yahtzee/daily.ts";
import { coach, finishedBy } from "./nearby-coach.ts";

const done = (...dates) => dates.map((daily) => ({ daily, isOver: true }));
const firstRoll = (game) => game.after({ type: "roll", keep: [] }).state.dice;

test("the date is UTC's, wherever the player is", () => {
  expect(dailyDate(Date.parse("2027-03-01T00:30:00+02:00"))).toBe("2027-02-28");
});

test("a date has one id and the same dice for everyone, in every release", () => {
  const [ann, bo] = ["Ann", "Bo"].map((name) => newDailyGame("2027-01-01", name));
  expect(ann.header.meta).toMatchObject({ id: "daily-2027-01-01", daily: "2027-01-01" });
  expect(firstRoll(ann)).toEqual(firstRoll(bo));
  expect(firstRoll(ann)).toMatchInlineSnapshot(`
    [
      2,
      5,
      4,
      1,
      3,
    ]
  `);
  expect(firstRoll(newDailyGame("2027-01-02"))).not.toEqual(firstRoll(ann));
});

test.each([
  ["no games", [], 0],
  ["a run across a leap day", done("2028-02-28", "2028-02-29", "2028-03-01"), 3],
  ["today still to play", done("2028-02-28", "2028-02-29"), 2],
  ["a missed day", done("2028-02-27", "2028-02-28", "2028-03-01"), 1],
  ["a run that ended", done("2028-02-28"), 0],
  ["an unfinished day", [...done("2028-03-01"), { daily: "2028-02-29", isOver: false }], 1],
])("the streak with %s", (_, summaries, streak) => {
  expect(dailyStreak(summaries, "2028-03-01")).toBe(streak);
});

test("playing as the expert does ties with it, whether or not the game is stored yet", async () => {
  const game = await finishedBy("expert", newDailyGame("2027-01-02"));
  const { total } = game.standings()[0];
  const result = { date: "2027-01-02", total, expert: total, streak: 2 };
  expect(await dailyResult(coach, game, done("2027-01-01"))).toEqual(result);
  expect(await dailyResult(coach, game, done("2027-01-01", "2027-01-02"))).toEqual(result);
});

test("the result in words", () => {
  const result = { date: "2027-01-02", total: 231, expert: 254, streak: 3 };
  expect(describeDailyResult(result)).toBe(
    "The expert scored 254 on the same dice: you are 23 points behind.",
  );
  expect(shareLine(result)).toBe(
    "🎲 Rattlecup daily 2027-01-02: 231 points, 23 behind the expert, 3-day streak",
  );
  expect(shareLine({ ...result, expert: 231, streak: 1 })).toBe(
    "🎲 Rattlecup daily 2027-01-02: 231 points, level with the expert",
  );
});
