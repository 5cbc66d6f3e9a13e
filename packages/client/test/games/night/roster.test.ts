import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_ROSTER_SIZE, parseRoster, rosterText } from "../../../src/games/night/roster.ts";

const NAMES = ["Ann Lee", "Bo Diaz", "Zoë Ito", "Di Park"];
const lines = (format, head = "") => head + NAMES.map(format).join("\n");

function namesIn(text) {
  const { names, problem } = parseRoster(text);
  expect(problem).toBeUndefined();
  return names;
}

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

it("says which lines it left out", () => {
  expect(parseRoster("Bunco club\nName\nAnn").leftOut).toEqual(["Bunco club", "Name"]);
});

it("leaves out a heading further down", () => {
  const roster = { names: ["Ann", "Bo", "Cy", "Di"], leftOut: ["Subs:"] };
  expect(parseRoster("Ann\nBo\nCy\n\nSubs: \nDi")).toEqual(roster);
  expect(parseRoster("Ann,1\nBo,2\nCy,3\nSubs:,\nDi,4")).toEqual(roster);
});

it("doesn't take RTF for text", () => {
  expect(parseRoster("{\\rtf1\\ansi\nAnn\\\nBo}").problem).toContain("This isn't a text file.");
});

it("points out two people with one name, and keeps the list", () => {
  const { names, problem } = parseRoster("Ann\nBo\nann\nCy\nBo");
  expect(names).toHaveLength(5);
  expect(problem).toContain('called "Ann" or "Bo"');
});

it("asks rather than guesses when a line could be one person or two", () => {
  const { problem, readings } = parseRoster(lines((name) => name.replace(" ", ",")));
  expect(problem).toContain("Line 1 could be one person or several");
  expect(readings.map(({ names }) => names.length)).toEqual([4, 4, 8]);
  expect(readings[0].names).toEqual(NAMES);
});

it.each([
  [`Ann\n\n${"x".repeat(41)}`, "Line 3: The name"],
  ["Ann\nB\u001b[2Jo", "Line 2: The name"],
  ["Name,Email\n,ann@example.com\n,bo@example.com", "Line 2 has an e-mail address"],
  ["PK\u0003\u0004workbook", "Save the list as CSV"],
  ["a\n".repeat(2001), "over 2000 lines"],
  ["a,".repeat(300), "over 200 names"],
  ["a".repeat(MAX_ROSTER_SIZE + 1), "over 256 KB"],
])("names the cause of fault %#", (text, cause) => {
  expect(parseRoster(text).problem).toContain(cause);
});

it("writes a list that it reads back", () => {
  const names = ["Lee, Ann", 'Bo "Dice"; Esq', "Cy", "Di"];
  expect(namesIn(rosterText(names))).toEqual(names);
});

it("answers any text without throwing, and lets no control character through", () => {
  const unit = fc.constantFrom(...'ab1 ,;\t\n\r"\u001b#-', "Name", "Total");
  const property = fc.property(fc.string({ unit, maxLength: 60 }), (text) => {
    expect(parseRoster(text).names.join("")).not.toMatch(/\p{Cc}/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
