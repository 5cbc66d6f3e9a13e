import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  MAX_ROSTER_SIZE,
  namesHere,
  parseRoster,
  problemAmong,
} from "../../../src/games/night/index.ts";

const NAMES = ["Ann Lee", "Bo Diaz", "Zoë Ito", "Di Park"];
const lines = (format, head = "") => head + NAMES.map(format).join("\n");

const PEOPLE = ["Ann Lee", "Bo Chen", "Cy Diaz", "Di Evans"];
const list = (name) => readFileSync(new URL(`lists/${name}`, import.meta.url), "utf8");

function problemIn(text, column) {
  const { guests, problem } = parseRoster(text, column);
  return problem ?? problemAmong(guests);
}

function namesIn(text, column) {
  expect(problemIn(text, column)).toBeUndefined();
  return namesHere(parseRoster(text, column).guests);
}

const leftOutOf = (text) =>
  parseRoster(text).guests.flatMap(({ name, isHere, note }) => (isHere ? [] : `${name} (${note})`));

describe("reads the same people from", () => {
  it.each([
    ["one name a line", lines((name) => name)],
    ["a Windows file with empty rows", `\ufeff\r\n${NAMES.join(" \r\n\r\n")}\r\n`],
    ["an old Mac file", NAMES.join("\r")],
    ["a comma-separated line", `${NAMES.join(", ")},`],
    ["a line with semicolons", NAMES.join(";")],
    ["a spreadsheet's row", NAMES.join("\t")],
    ["a quoted line", NAMES.map((name) => `"${name}"`).join(", ")],
    ["a sentence", "Players: Ann Lee, Bo Diaz, Zoë Ito and Di Park"],
    ["two lines of names", "Ann Lee, Bo Diaz\nZoë Ito, Di Park"],
    ["a line under a heading", `Names\n${NAMES.join(", ")}`],
    ["a row with a label", `Name,${NAMES.join()}`],
    ["a list in two parts", "Ann Lee\nBo Diaz\nGuests\nZoë Ito\nDi Park"],
    ["a numbered list", lines((name, n) => `${n + 1}. ${name}`)],
    ["a chat message", `\`\`\`csv\n${NAMES.join("\n")}\n\`\`\``],
    ["a bulleted list", lines((name) => `• ${name}`)],
    ["a column with a heading", lines((name) => name, "PLAYER NAME\n")],
    ["a column with a title", lines((name) => name, "Bunco night, March 2026\n\n")],
    ["a title and a heading", lines((name) => name, "Maple Street\n\nName\n")],
    ["a column with a total", `${lines((name) => `${name},`)}\nTotal,4`],
    [
      "columns with headings",
      lines((name, n) => `${n};Elm St, 2;${name}`, "sep=;\nNo;Street;Name\n"),
    ],
    ["columns without headings", lines((name, n) => `${n}\t${name}\ta${n}@example.org\tyes`)],
    ["a column of standings", lines((name) => `${name},Member`, "Name,Status\n")],
    [
      "first and last names",
      lines((name) => name.split(" ").reverse().join(), "last_name,First Name\n"),
    ],
    ["standings without headings", lines((name) => `${name},Member`)],
    ["a title above headings", lines((name, n) => `${n},${name}`, "Bunco names,2026\nNo,Name\n")],
    ["a place above a heading", lines((name) => name, "Maple Street\nPlayers\n")],
    ["a question", lines((name) => name, "What is your name?\n")],
    ["headings that repeat", lines((name) => `Name,Paid\n${name},No`)],
    [
      "a column about guests",
      lines((name) => `${name},No`, "Name,Bringing a guest who will attend?\n"),
    ],
    ["numbered players", lines((name, n) => `${n},${name}`, "Player,Name\n")],
    [
      "a contacts app",
      lines((name) => `\u202a${name.normalize("NFD").replace(" ", "\u00a0")}\u202c`),
    ],
  ])("%s", (_, text) => {
    expect(namesIn(text)).toEqual(NAMES);
  });
});

it("keeps names that look like something else", () => {
  const text = '"Big" Al\nBo Diaz, Jr.\nGuest\nGladys Knight\n=SUM(A1)\n007\n山田 花子\n🎲';
  expect(namesIn(text)).toEqual(text.replace(",", "").split("\n"));
  expect(namesIn('"Lee, Ann"\n"Diaz, Bo"')).toEqual(["Lee, Ann", "Diaz, Bo"]);
});

it.each([
  "question-heading.csv",
  "first-and-last.csv",
  "regrets.csv",
  "answers-like-headings.csv",
  "two-slots.csv",
  "sections.txt",
])("seats the right four from %s", (name) => {
  expect(namesIn(list(name))).toEqual(PEOPLE);
});

it("lists what it left out, unticked, with the reason", () => {
  expect(leftOutOf("Bunco club\nName\nAnn")).toEqual(["Bunco club (A title)", "Name (A heading)"]);
  expect(leftOutOf("Ann\nBo\nCy\n\nSubs: \nDi")).toEqual(["Subs: (A heading)"]);
  expect(leftOutOf("Ann,1\nBo,2\nCy,3\nSubs:,\nDi,4")).toEqual(["Subs: (A heading)"]);
  expect(namesIn(list("question-heading.csv").split("\n")[0])).toEqual([]);
  expect(leftOutOf(list("regrets.csv"))).toContain("Ed Ford (Attending: No)");
  expect(leftOutOf("Name,Dish\nAnn,Pie\n,Chips")).toContain("Chips (No name on this line)");
});

it("goes by the later answer of someone who filled in a form twice", () => {
  const text =
    "Name,Email,Coming?\nAnn,a@example.org,Yes\nBo,b@example.org,No\nAnn,A@example.org,No\nBo,b@example.org,Yes";
  expect(parseRoster(text).guests.slice(1)).toMatchObject([
    { name: "Ann", isHere: false, note: "Coming? No" },
    { name: "Bo", isHere: true, note: "On lines 3 and 5" },
  ]);
});

it("asks when no heading says which column holds the names", () => {
  const { guests, column, choices } = parseRoster(list("no-names.csv"));
  expect([guests, column]).toEqual([[], undefined]);
  expect(choices.map(({ label }) => label)).toEqual([
    "Timestamp",
    "Email Address",
    "What will you bring?",
  ]);
  expect(parseRoster("Team name,Captain's name\nA,Ann\nB,Bo").column).toBeUndefined();
});

it("takes the column by its heading or its number", () => {
  const text = lines((name) => `Pie,${name}`, "Dish,Neighbour\n");
  expect(namesIn(text, "neighbour")).toEqual(NAMES);
  expect(namesIn(list("question-heading.csv"), "3")).toEqual(PEOPLE);
  expect(
    namesIn(
      lines((name) => name),
      "1",
    ),
  ).toEqual(NAMES);
  for (const column of ["3", "0", "", "Nom"])
    expect(problemIn(text, column)).toContain("has no column");
});

it("doesn't take RTF for text", () => {
  expect(parseRoster("{\\rtf1\\ansi\nAnn\\\nBo}").problem).toContain("This isn't a text file.");
});

it("points out two people with one name, and keeps the list", () => {
  const { guests } = parseRoster("Ann\nBo\nann\nCy\nBo");
  expect(guests).toHaveLength(5);
  expect(problemAmong(guests)).toContain('called "Ann"');
  expect(problemIn("Name,Email\nAnn,a@example.org\nAnn,b@example.org")).toContain('called "Ann"');
});

it("asks rather than guesses when a line could be one person or two", () => {
  const text = lines((name) => name.replace(" ", ","));
  const { column, choices } = parseRoster(text);
  expect(column).toBeUndefined();
  expect(choices.map(({ value }) => namesIn(text, value).length)).toEqual([4, 4, 4, 8]);
  expect(namesIn(text, choices[0].value)).toEqual(NAMES);
});

it.each([
  [`Ann\n\n${"x".repeat(41)}`, "Line 3: The name"],
  ["Ann\nB\u001b[2Jo", "Line 2: The name"],
  ["Ann\nbo@example.com", 'Line 2: "bo@example.com" is an e-mail address'],
  [list("sentence.txt"), '"plus sub Di Evans" has more in it than a name'],
  ["a\n".repeat(501), "over 500 people"],
  ["PK\u0003\u0004workbook", "Save the list as CSV"],
  ["a\n".repeat(2001), "over 2000 lines"],
  ["a,".repeat(300), "over 200 names"],
  ["a".repeat(MAX_ROSTER_SIZE + 1), "over 256 KB"],
])("names the cause of fault %#", (text, cause) => {
  expect(problemIn(text)).toContain(cause);
});

it("answers any text without throwing, and lets no control character through", () => {
  const unit = fc.constantFrom(...'ab1 ,;\t\n\r"\u001b#-', "Name", "Total");
  const property = fc.property(fc.string({ unit, maxLength: 60 }), (text) => {
    const names = problemIn(text) ? [] : namesIn(text);
    expect(names.join("")).not.toMatch(/\p{Cc}/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
