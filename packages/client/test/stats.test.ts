import { scriptedDice, seededDice } from "@rattlecup/engine";
import { CATEGORIES, parseVariant } from "@rattlecup/engine/yahtzee";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { backfill, Coach } from "../src/coach/index.ts";
import { newDailyGame } from "../src/games/yahtzee/index.ts";
import { newGame } from "../src/match/index.ts";
import {
  boxAverages,
  describeStanding,
  describeTrend,
  historyCsv,
  luckSeries,
  playerPage,
  skillSeries,
  yardstickFor,
} from "../src/stats/index.ts";
import { cardFor } from "../src/stats/sources.ts";
import { trendOf } from "../src/stats/trend.ts";
import { boxTable } from "../src/stats/words.ts";
import { bestBefore, marksAgainst, summarize, whoBeatTheirBest } from "../src/storage/index.ts";
import { csvOf } from "../src/text/csv.ts";
import { coach, finishedBy } from "./coach/nearby-coach.ts";
import { asSecure } from "./fair-dice.ts";
import { memorySettings } from "./memory-settings.ts";
import { memoryStore } from "./memory-store.ts";

let day = 0;
const meta = () => ({
  id: String(++day).padEnd(24, "a"),
  startedAt: new Date(day * 86_400_000).toISOString(),
});

/** A game in which each player rolls their own five dice on every turn. */
function rolled(faces, { players = ["Ann"], rules = "forced", source = asSecure } = {}) {
  const dice = source(scriptedDice([...faces.repeat(13)].map(Number)));
  let game = newGame("yahtzee", { players, rules }, { dice, meta: meta() });
  for (const category of CATEGORIES) {
    for (const _ of players)
      game = game.after({ type: "roll", keep: [] }).after({ type: "score", category });
  }
  return game;
}

function playedOut(start) {
  let game = start;
  while (!game.isOver) game = game.after(game.legalMoves().at(-1));
  return game;
}

const withPlayer = (summary, more) => ({
  ...summary,
  players: [{ ...summary.players[0], ...more }],
});

test("figures count only comparable games, and say how many they leave out", () => {
  const [fair, high] = [summarize(rolled("12345")), summarize(rolled("66655"))];
  const daily = summarize(playedOut(newDailyGame("2027-01-01", "ann")));
  const marked = [
    summarize(rolled("66655", { source: (dice) => dice })),
    summarize(playedOut(newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("mine") }))),
    ...[{ dice: "custom" }, { dice: "real" }, { hinted: true }, { isPlayedOn: true }].map(
      (more) => ({ ...high, ...more }),
    ),
  ];
  const others = [
    withPlayer(high, { computerTurns: 1 }),
    { ...high, isGivenUp: true },
    summarize(rolled("66655", { rules: "none" })),
    { ...daily, id: "again", startedAt: daily.startedAt + 1 },
  ];
  expect(marked.flatMap(marksAgainst)).toEqual([
    "Set dice",
    "Chosen seed",
    "Set dice",
    "Real dice",
    "Hints",
    "Played on",
  ]);
  const { figures, groups } = playerPage([fair, daily, ...marked, ...others], "ANN");
  expect(figures.results.map(({ summary }) => summary)).toEqual([fair, daily]);
  expect(figures).toMatchObject({ games: 2, best: 100, leftOut: 10 });
  expect(groups.map(({ title }) => title)).toEqual(["Yahtzee", "Yahtzee (no jokers)"]);
});

test("an earlier release's games count once their rule is known, also for a personal best", async () => {
  const store = memoryStore();
  for (const game of [rolled("12345"), rolled("66655", { rules: "none" })]) {
    const { version, rules, ...old } = summarize(game);
    await store.add(game.toRecord(), withPlayer(old, { boxes: undefined, lost: 7 }));
  }
  let { summaries } = await store.list();
  expect(playerPage(summaries, "Ann").figures).toMatchObject({
    games: 0,
    best: undefined,
    unread: 2,
  });
  expect(await bestBefore(store, rolled("11224"), "Ann")).toBe(100);
  expect(await whoBeatTheirBest(store, rolled("66655"), [0])).toBe("Ann");
  expect(
    await whoBeatTheirBest(store, rolled("66655", { source: (dice) => dice }), [0]),
  ).toBeUndefined();
  for await (const filled of backfill(summaries, { store })) summaries = filled;
  expect(playerPage(summaries, "Ann").figures).toMatchObject({
    games: 1,
    best: 100,
    pointsLost: 7,
    leftOut: 1,
    unread: 0,
  });
});

test("the record is against each person and each level, whatever a computer is called", () => {
  const games = [
    rolled("123456665511224", { players: ["Ann", "Bo", { name: "Pip", bot: "easy" }] }),
    rolled("123451234566655", { players: ["Ann", "bo", { name: "Bo 2", bot: "easy" }] }),
  ];
  expect(
    playerPage(
      games.map((game) => summarize(game)),
      "Ann",
    ).opponents,
  ).toEqual([
    { name: "bo", wins: 0, losses: 1, ties: 1 },
    { name: "Easy computer", wins: 1, losses: 1, ties: 0 },
  ]);
});

test("a night gives wins and Buncos", () => {
  const players = ["Ann", "Bo", "Cy", "Di"];
  const night = playedOut(newGame("night", { players }, { dice: asSecure(seededDice("night")) }));
  const [{ wins, buncos }] = night.state.sheets;
  expect(playerPage([summarize(night)], "Ann").nights).toMatchObject([
    { wins, buncos, players: 4 },
  ]);
});

test("chance alone is called a trend about once in 100, and a real one is found", () => {
  const series = fc.sample(
    fc.noBias(fc.array(fc.integer({ min: 0, max: 60 }), { minLength: 30, maxLength: 30 })),
    { seed: 1, numRuns: 2000 },
  );
  const called = series.filter((values) => trendOf(values) !== "unclear").length;
  expect(called).toBeGreaterThan(5);
  expect(called).toBeLessThan(35);
  const falling = series[0].map((value, index) => value + 4 * (30 - index));
  expect(
    [falling, falling.toReversed(), falling.slice(0, 9), Array(20).fill(0)].map(trendOf),
  ).toEqual(["falling", "rising", "too-few", "unclear"]);
});

test("skill is placed among the computers, with a running average of ten", () => {
  const one = summarize(rolled("12345"));
  const games = Array.from({ length: 150 }, (_, at) =>
    withPlayer({ ...one, id: `g${at}`, startedAt: at }, { lost: 150 - at }),
  );
  const yardstick = { par: 250, boxes: [], easy: 80, medium: 30 };
  const skill = skillSeries(playerPage(games, "Ann").figures, yardstick);
  expect([skill.points.length, skill.points[0].average]).toEqual([100, 104.5]);
  expect(describeTrend(skill)).toMatch(/^Improving: over the last 100 games/);
  expect(describeStanding(skill, yardstick)).toBe(
    "The last 10 games lost 5.5 points on average, between Expert (0) and Medium (30).",
  );
});

test("the yardstick is the card's own and is measured once, and luck is the review's", async () => {
  const variant = parseVariant({
    name: "Short",
    rolls: 1,
    inOrder: true,
    lower: [{ id: "any", name: "Any", points: "sum" }],
  });
  const game = await finishedBy("easy", newGame("yahtzee", { players: ["Ann"], variant }));
  const [review] = (await coach.review(game)).players;
  const sources = { coach, store: memoryStore(), settings: memorySettings().settings };
  const summary = withPlayer(summarize(game), { lost: review.lost });
  await sources.store.add(game.toRecord(), summary);
  const { figures } = playerPage([summary], "Ann");
  // The person's own figures need no simulation.
  const { facts } = await cardFor({ ...sources, coach: { par: (one) => coach.par(one) } }, figures);
  expect(luckSeries(figures, facts).points[0].value).toBeCloseTo(review.luck, 3);
  expect(boxTable(boxAverages(figures, facts)).rows.at(-1)).toEqual([
    "Any",
    game.state.cards[0].boxes.any.toFixed(1),
    "…",
    "…",
  ]);
  // Nor does a later question wait for it.
  const measuring = coach.yardstick(variant);
  expect(await Promise.race([measuring, coach.par(variant)])).toBe(facts.par);
  const yardstick = await yardstickFor(
    { ...sources, coach: { yardstick: () => measuring } },
    figures,
  );
  // With one roll and no choice, five dice show each face five sixths of a time.
  const exact = [...[1, 2, 3, 4, 5, 6].map((face) => (5 * face) / 6), 17.5];
  for (const [index, { own, perfect }] of boxAverages(figures, yardstick).entries()) {
    expect(Math.abs(perfect - exact[index])).toBeLessThan(0.35);
    expect(own).toBe(Object.values(game.state.cards[0].boxes)[index]);
  }
  expect(yardstick.easy).toBe(0);
  const noCoach = new Coach(() => expect.unreachable());
  expect(await yardstickFor({ ...sources, coach: noCoach }, figures)).toEqual(yardstick);
  expect(await cardFor({ ...sources, coach: noCoach }, figures)).toMatchObject({ yardstick });
});

test("the spreadsheet has a row for each player in each game, and names stay text", () => {
  const games = [
    rolled("1234566655", { players: ["=1+1", 'Bo, "B"'] }),
    rolled("12345", { source: (dice) => dice }),
  ];
  const { data } = Papa.parse(historyCsv(games.map((game) => summarize(game))), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data).toMatchObject([
    { Name: 'Bo, "B"', Place: "1", Comparable: "Yes", Started: games[0].header.meta.startedAt },
    { Name: "'=1+1", Total: "100", Kind: "Yahtzee" },
    { Game: games[1].header.meta.id, Name: "Ann", Comparable: "No", Notes: "Set dice" },
  ]);
  expect(csvOf(["Game"], [["\t=1+1"]])).toContain(`"'\t=1+1"`);
});
