import { afterEach, expect, test, vi } from "vitest";
import {
  dailyResult,
  dailyStanding,
  describeDailyResult,
  newDailyGame,
  shareLine,
} from "../../src/games/yahtzee/daily.ts";
import { dailyStreak } from "../../src/games/yahtzee/streak.ts";
import { dailyDate } from "../../src/text/dates.ts";
import { coach, finishedBy } from "./nearby-coach.ts";

const done = (...dates) => dates.map((daily) => ({ daily, isOver: true }));
const firstRoll = (game) => game.after({ type: "roll", keep: [] }).state.dice;

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["America/Los_Angeles", "2027-03-01T20:00:00-08:00"],
  ["Pacific/Kiritimati", "2027-03-01T00:30:00+14:00"],
])("the date is the player's own in %s", (zone, time) => {
  vi.stubEnv("TZ", zone);
  expect(dailyDate(Date.parse(time))).toBe("2027-03-01");
});

test.each([
  ["America/Los_Angeles", ["2027-03-01T09:00-08:00", "2027-03-02T20:00-08:00"], "2027-03-02"],
  ["America/Los_Angeles", ["2027-03-01T20:00-08:00", "2027-03-02T20:00-08:00"], "2027-03-04"],
  ["Australia/Sydney", ["2027-03-01T08:00+11:00", "2027-03-02T08:00+11:00"], "2027-03-03"],
])("a streak from when the date was UTC's carries over in %s", (zone, times, today) => {
  vi.stubEnv("TZ", zone);
  const summaries = times.map(Date.parse).map((startedAt) => {
    return { daily: new Date(startedAt).toISOString().slice(0, 10), startedAt, isOver: true };
  });
  expect(dailyStreak(summaries, today)).toBe(2);
  expect(dailyStreak(summaries, "2027-03-05")).toBe(0);
});

test("yesterday's game is offered if it was begun and not finished", () => {
  const begun = { id: "daily-2027-02-28", daily: "2027-02-28", isOver: false, length: 4 };
  const offered = (summary, date) => dailyStanding([summary], date).leftOver;
  expect(offered(begun, "2027-03-01")).toBe(begun);
  expect(offered({ ...begun, length: 0 }, "2027-03-01")).toBeUndefined();
  expect(offered(begun, "2027-03-02")).toBeUndefined();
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
  ["a day played twice", done("2028-03-01", "2028-03-01"), 1],
  ["a game given up", [{ daily: "2028-03-01", isOver: true, isGivenUp: true }], 0],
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
