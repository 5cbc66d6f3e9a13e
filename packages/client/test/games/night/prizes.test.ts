import { readFileSync } from "node:fs";
import { scriptedDice } from "@rattlecup/engine";
import { prizesOf } from "@rattlecup/engine/night";
import * as v from "valibot";
import { expect, it } from "vitest";
import {
  describePayout,
  describePot,
  describePrizeForm,
  newNight,
  parsePrizeForm,
  payoutLines,
  payoutNotes,
  prizeFormOf,
  standingsCsv,
} from "../../../src/games/night/index.ts";
import { groupSchema } from "../../../src/games/night/setup/group.ts";

const REPORT = { type: "report", set: 1, round: 1, table: 1, winner: 0 };
const START = newNight(
  { players: ["Ann", "Bo", "Cy", "Di"], realDice: true },
  { dice: scriptedDice([1, 2, 3, 4]) },
);

const formWith = (typed) => ({ ...prizeFormOf(undefined), ...typed });
const read = (typed) => parsePrizeForm(formWith(typed), START.state);
const playingFor = (typed) => START.after({ type: "prizes", ...read(typed) });

it("reads stakes as people type them, and says who gets how much", () => {
  const stakes = ["5", " $2.5 ", "2,50 €", ".25", ""].map(
    (stake) => read({ stake, shares: { wins: "100%" } }).stake,
  );
  expect(stakes).toEqual([500, 250, 250, 25, 0]);
  for (const stake of ["1,000", "five", "-1"])
    expect(() => read({ stake })).toThrow("such as 5 or 2.50");
  expect(() => read({ stake: "5", shares: { wins: "60", losses: "" } })).toThrow("add up to 60%");

  const game = playingFor({ stake: "0.25", shares: { wins: "75", losses: "25" } }).after(REPORT);
  expect([describePot(game.state), describePayout(game.state, prizesOf(game.state)[1])]).toEqual([
    "The pot is 1, from 4 people at 0.25 each.",
    "0.37 each, but 0.38 for Ann",
  ]);
  expect(standingsCsv(game)).toContain('"Ann",1,0,0,0,"Most wins",0.38');
});

it("takes amounts only if they and the supplies make up the pot", () => {
  const typed = { stake: "5", way: "amounts", amounts: { buncos: "12", wins: "$6" } };
  expect(describePrizeForm(formWith(typed), START.state)).toBe(
    "The pot is 20. The prizes come to 18 of 20.",
  );
  expect(() => read(typed)).toThrow("add up to 18, and need to make 20. Hold 2 more back");
  expect(() => read({ ...typed, supplies: "3" })).toThrow("need to make 17.");
  expect(() => read({ ...typed, supplies: "21" })).toThrow("21 can't be held back");
  expect(() => read({ ...typed, stake: "" })).toThrow("enter a stake");

  const game = playingFor({ ...typed, supplies: "2" })
    .after(REPORT)
    .after({ type: "no-show", player: 2 });
  expect(payoutLines(game.state)).toEqual([{ name: "Ann", amount: "13", awards: "Most wins" }]);
  expect(payoutNotes(game.state)).toEqual([
    "Cy didn't come, and is out of the pot and the awards.",
    "2 is held back for supplies.",
    "The pot is 5 short of the amounts.",
    "Nobody won Most Buncos, so its money was spread over the other awards.",
  ]);
  const marked = game.after({ type: "mark", set: 1, round: 1, mark: "buncos", player: 1 });
  expect(payoutNotes(marked.state).at(-1)).toContain("so every prize is cut in proportion");
});

it.each(["others", "amounts"])("offers again the prizes of the stored group with %s", (name) => {
  const text = readFileSync(new URL(`samples/group-with-${name}.json`, import.meta.url), "utf8");
  const { stakes } = v.parse(groupSchema, JSON.parse(text));
  expect(read(prizeFormOf(stakes))).toMatchObject(JSON.parse(text).stakes);
});

it("puts points in the CSV when they were kept", () => {
  const [heading, first] = standingsCsv(START.after({ ...REPORT, scores: [23, 9] })).split("\r\n");
  expect(heading).toMatch(/"Awards","Points"$/);
  expect(first).toBe('1,"Ann",1,0,0,0,"Most wins, Most points",23');
});
