import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_ROSTER_SIZE, problemAmong } from "../../../src/games/night/index.ts";
import { host } from "./lists.ts";

const NAMES = ["Ann Lee", "Bo Diaz", "Zoë Ito", "Di Park"];
const lines = (format, head = "") => head + NAMES.map(format).join("\n");

function problemIn(text, names) {
  const { listed, problem } = host({ text, replies: { names } });
  return problem ?? problemAmong(listed);
}

function namesIn(text, names) {
  expect(problemIn(text, names)).toBeUndefined();
  return host({ text, replies: { names } }).seated;
}

const leftOutOf = (text) => host(text).leftOut;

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
    ["a column with an empty row", "Name\nAnn Lee\nBo Diaz\n\nZoë Ito\nDi Park"],
    ["a French heading", lines((name) => name, "Nom\n")],
    [
      "full names beside their parts",
      lines(
        (name, n) => `${name},${n ? name.replace(" ", ",") : "Annie,Li"}`,
        "Name,First name,Last name\n",
      ),
    ],
    ["a numbered list", lines((name, n) => `${n + 1}. ${name}`)],
    ["a chat message", `\`\`\`csv\n${NAMES.join("\n")}\n\`\`\``],
    ["a bulleted list", lines((name) => `• ${name}`)],
    ["a column with a heading", lines((name) => name, "PLAYER NAME\n")],
    ["a column with a title", lines((name) => name, "Bunco night, March 2026\n\n")],
    ["a title that names the game", lines((name) => name, "January Bunco\n")],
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
    ["headings that repeat", lines((name) => `Name,RSVP\n${name},Yes`)],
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
  const text =
    '"Big" Al\nBo Diaz, Jr.\nGuest\nGladys Knight\n=SUM(A1)\nMaria de la Cruz\n007\n山田 花子\n🎲';
  expect(namesIn(text)).toEqual(text.replace(",", "").split("\n"));
  expect(namesIn('"Lee, Ann"\n"Diaz, Bo"')).toEqual(["Lee, Ann", "Diaz, Bo"]);
});

it("lists what it left out, unticked, with the reason", () => {
  expect(leftOutOf("Bunco club\nName\nAnn")).toEqual(["Bunco club (A title)", "Name (A heading)"]);
  expect(leftOutOf("Ann\nBo\nCy\n\nSubs: \nDi")).toEqual(["Subs: (A heading)", "Di (Subs)"]);
  expect(leftOutOf("Ann,1\nBo,2\nCy,3\nSubs:,\nDi,4")).toEqual(["Subs: (A heading)", "Di (Subs)"]);
  expect(leftOutOf("Name,Dish\nAnn,Pie\n,Chips")).toContain("Chips (No name on this line)");
});

it("finds nobody on a form that has only its headings", () => {
  expect(namesIn("Timestamp,Email Address,What is your name?,Can you attend?")).toEqual([]);
});

it("asks about a first line that may be a title, and when two headings speak of names", () => {
  expect(host("Maple Street\n\nAnn\nBo")).toMatchObject({
    asked: ["coming"],
    seated: ["Ann", "Bo"],
  });
  expect(host("Team name,Captain's name\nA,Ann\nB,Bo").asked).toContain("names");
});

it("takes the column by its heading or its number", () => {
  const text = lines((name) => `Pie,${name}`, "Dish,Neighbour\n");
  expect(namesIn(text, "neighbour")).toEqual(NAMES);
  expect(
    namesIn(
      lines((name, n) => `${n},${name}`, "Seat,Neighbour\n"),
      "2",
    ),
  ).toEqual(NAMES);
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
  expect(host("{\\rtf1\\ansi\nAnn\\\nBo}").problem).toContain("This isn't a text file.");
});

it("points out two people with one name, and keeps the list", () => {
  const { guests } = host("Ann\nBo\nann\nCy\nBo");
  expect(guests).toHaveLength(5);
  expect(problemAmong(guests)).toContain('called "Ann"');
  expect(problemIn("Name,Email\nAnn,a@example.org\nAnn,b@example.org")).toContain('called "Ann"');
});

it("asks rather than guesses when a line could be one person or two", () => {
  const text = lines((name) => name.replace(" ", ","));
  const { asked, seated, questions } = host(text);
  const [{ choices }] = questions;
  expect([asked, seated]).toEqual([["names"], NAMES]);
  expect(choices.map(({ value }) => namesIn(text, value).length)).toEqual([4, 4, 4, 8]);
});

it.each([
  [`Ann\n\n${"x".repeat(41)}`, "Line 3: The name"],
  ["Ann\nB\u001bo", "Line 2: The name"],
  ["Ann\nbo@example.com", 'Line 2: "bo@example.com" is an e-mail address'],
  ["a\n".repeat(501), "over 500 people"],
  ["PK\u0003\u0004workbook", "Save the list as CSV"],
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
