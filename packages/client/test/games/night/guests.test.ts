import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { expect, it } from "vitest";
import {
  guestsOf,
  namesHere,
  readList,
  textOfList,
  withGuests,
} from "../../../src/games/night/index.ts";
import { groupSchema, NEW_GROUP, updateGroupNames } from "../../../src/games/night/setup/group.ts";

const file = (name) => readFileSync(new URL(name, import.meta.url));
const GROUP = { ...NEW_GROUP, players: ["Ann", "Patrica", "Cy"], others: ["Sue"] };

it("keeps those who are not on a new list, unticked, and forgets its headings", () => {
  const list = { text: "Name,Coming\nann,Yes\nSue,Yes\nEd,No", isWhole: true };
  const group = withGuests(GROUP, readList(list, guestsOf(GROUP)).guests);
  expect(group).toMatchObject({ players: ["ann", "Sue"], others: ["Ed", "Patrica", "Cy"] });
});

it("adds a typed name to those who are ticked, and ticks a substitute who is typed", () => {
  const { guests } = readList({ text: "Sue, Zoë" }, guestsOf(GROUP));
  expect(withGuests(GROUP, guests)).toEqual({
    ...NEW_GROUP,
    players: ["Ann", "Patrica", "Cy", "Sue", "Zoë"],
  });
});

it.each([
  ["a sheet stands for everyone", "Name\tRSVP\nDi\tYes\nEd\tNo\nFlo\tYes\nGus\tYes", "Di Flo Gus"],
  [
    "a list that has someone who is ticked stands for everyone",
    "Ann\nDi\nEd\nFlo",
    "Ann Di Ed Flo",
  ],
  ["new names are added", "Di\nEd\nFlo\nGus", "Ann Patrica Cy Di Ed Flo Gus"],
])("pasted, %s", (_, text, ticked) => {
  expect(namesHere(readList({ text }, guestsOf(GROUP)).guests).join(" ")).toBe(ticked);
});

it("goes on offering a plus-one a seat while more names are added", () => {
  const { guests } = readList({ text: "Cy" }, readList({ text: "Ann +1" }).guests);
  expect(guests.map(({ name }) => name)).toEqual(["Ann", "Ann's guest", "Cy"]);
});

it("follows a night's new names and latecomers, however often it is told", () => {
  const now = ["Ann", "Patricia", "Cy", "Lou", "Sue"];
  const once = updateGroupNames(GROUP, GROUP.players, now);
  expect(once).toMatchObject({ players: ["Ann", "Patricia", "Cy"], others: ["Sue", "Lou"] });
  expect(updateGroupNames(once, GROUP.players, now)).toEqual(once);
  expect(updateGroupNames(GROUP, ["Ann"], ["Sue"])).toEqual({
    ...NEW_GROUP,
    players: ["Sue", "Patrica", "Cy"],
  });
});

it("opens a stored group that has substitutes and stakes", () => {
  const stored = JSON.parse(file("samples/group-with-others.json").toString());
  expect(v.parse(groupSchema, stored)).toEqual(stored);
});

it("reads a workbook as it reads the same sheet saved as CSV", async () => {
  const { guests } = readList(await textOfList(file("lists/regrets.xlsx")));
  expect(namesHere(guests)).toEqual(["Ann Lee", "Bo Chen", "Cy Diaz", "Di Evans"]);
  expect(guests).toEqual(readList(await textOfList(file("lists/regrets.csv"))).guests);
});

const SHEET = "xl/worksheets/sheet1.xml";
const withSheet = (xml) =>
  zipSync({ ...unzipSync(file("lists/regrets.xlsx")), [SHEET]: strToU8(xml) });
const FAR = '<sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';

it.each([
  ["a Word file", zipSync({ "word/document.xml": strToU8("<a/>") }), "isn't an .xlsx workbook"],
  ["half a workbook", file("lists/regrets.xlsx").subarray(0, 900), "isn't an .xlsx workbook"],
  ["a workbook that swells", withSheet(" ".repeat(5e6)), "unpacks to over 4 MB"],
  ["a cell in the far corner", withSheet(FAR), "beyond column ZZ"],
  ["a large file", new Uint8Array(300_000).fill(97), "over 256 KB"],
])("refuses %s", async (_, bytes, cause) => {
  await expect(textOfList(bytes)).rejects.toThrow(cause);
});
