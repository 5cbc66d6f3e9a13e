import fc from "fast-check";
import { expect, it } from "vitest";
import { namesHere, readList } from "../../../src/games/night/index.ts";
import { host, load } from "./lists.ts";

const LEES = ["Ann Lee", "Bo Chen", "Cy Diaz", "Di Evans"];
const FINCHES = ["Ada Finch", "Bea Stone", "Cleo Marsh", "Dot Reyes"];
const THREE = ["Ann Lee", "Carol King", "Eve Stone"];

it.each([
  ["question-heading.csv", [], LEES],
  ["first-and-last.csv", [], LEES],
  ["regrets.csv", [], LEES],
  ["answers-like-headings.csv", ["answers"], LEES],
  ["two-slots.csv", ["answers"], [...LEES.slice(1), "Ann Lee"]],
  ["first-and-full-name.csv", [], FINCHES],
  ["hidden-sheet.xlsx", [], FINCHES],
  ["hidden-rows.xlsx", [], FINCHES],
  ["approval-status.csv", ["answers", "coming"], FINCHES],
  ["plus-one-attending.csv", ["answers"], FINCHES, ["Al Finch"]],
  ["formatted.xlsx", [], [...LEES, "Ed Ford", "Flo Gray", "Gus Hill", "Hal Ives"]],
  ["date-as-heading.csv", [], THREE],
  ["a-column-for-each-answer.csv", ["coming"], THREE],
  ["many-ways-to-say-no.csv", ["coming"], ["Ann Yes"]],
  [
    "maybe-and-guest.csv",
    ["coming"],
    ["Ann Lee", "Bea Cruz", "Fran Hill", "Gail Ross", "Ida Moss"],
    ["Tina Cruz"],
  ],
  [
    "changed-her-mind.csv",
    [],
    ["Ann Lee", "Bea Cruz", "Dee Park", "Eve Stone"],
    ["Bea Cruz's guest", "Dee Park's guest"],
  ],
  ["answers-after-names.txt", ["coming"], ["Ann", "Dee", "Fran"], ["Dee's guest"]],
])(
  "%s asks %j, and the likely replies seat the right people",
  async (name, asked, seated, offered = []) => {
    expect(host(await load(name))).toMatchObject({ asked, seated, offered });
  },
);

it.each([
  ["sections.txt", "alternates"],
  ["sentence.txt", "plus sub"],
])("%s seats all four once %j means coming", async (name, answer) => {
  expect(host(await load(name), [answer])).toMatchObject({ asked: ["coming"], seated: LEES });
});

it("asks, and ticks nobody, when no column holds names", async () => {
  const { open, listed } = readList(await load("no-names.csv"));
  expect(open.choices.map(({ label }) => label)).toEqual([
    "Timestamp",
    "Email Address",
    "What will you bring?",
  ]);
  expect(namesHere(listed)).toEqual([]);
});

it("seats no times from a sheet that has lost its names", () => {
  const text = "Timestamp,Attending\n3/11/2026 18:00,Yes\n3/12/2026 18:01,Yes";
  expect(readList({ text }).open.id).toBe("names");
});

it("takes answers from sections and from the words beside a name", async () => {
  const list = await load("answers-as-sections.txt");
  expect(host(list)).toMatchObject({
    unasked: ["Ann", "Bea", "Eve"],
    answers: ["Coming", "maybe", "Dee and Tom", "Can't come"],
    offered: ["Bea's guest"],
  });
  expect(host(list, ["maybe"]).seated).toEqual("Ann Bea Carol Dee Tom Eve Hope".split(" "));
});

it("offers every distinct answer, and shows each beside its name", async () => {
  const { answers, unasked, leftOut } = host(await load("many-ways-to-say-no.csv"));
  expect([answers.length, unasked]).toEqual([15, ["Ann Yes"]]);
  expect(leftOut).toContain("Liz Wait (RSVP: Waitlist)");
  expect(leftOut).toContain("Gail Blank (RSVP: No answer)");
  expect(host(await load("a-column-for-each-answer.csv")).leftOut).toContain("Dee Park (Maybe)");
  const after = host(await load("answers-after-names.txt"), ["maybe", "out of town, sorry"]);
  expect(after.seated).toEqual(["Ann", "Carol", "Dee", "Eve", "Fran"]);
});

it("shows an answer that was changed, and goes by the last", async () => {
  const { leftOut } = host(await load("changed-her-mind.csv"));
  expect(leftOut).toContain("Carol King (Yes · Listed again on line 7)");
  expect(host("Ann - yes\nBo - no\nann - no\nBo - yes").seated).toEqual(["Bo"]);
});

it("suggests two columns of one-word names together", () => {
  expect(host("Prénom;Nom\nAnn;Lee\nBo;Chen").seated).toEqual(["Ann Lee", "Bo Chen"]);
  expect(host("Vorname;Nachname\nAnn;Lee\nBo;Chen").seated).toEqual(["Ann Lee", "Bo Chen"]);
});

it("doesn't offer a column of answers as part of the names", () => {
  const { open } = readList({ text: "Zeit;Gast;Kommt\n9:01;Ann;Ja\n9:02;Bo;Ja" });
  expect(open.choices.map(({ label }) => label)).toEqual(["Zeit", "Gast", "Kommt"]);
});

it("names the sheet that it read", async () => {
  expect((await load("hidden-sheet.xlsx")).sheet).toBe("This year");
});

it('lets "Can\'t wait!" mean yes', () => {
  const text = "Name,RSVP\nAnn,Can't wait!\nBo,No\nCy,Yes";
  expect(host(text, ["can't wait"])).toMatchObject({ unasked: ["Cy"], seated: ["Ann", "Cy"] });
});

it("reads a line that starts with # like any other", () => {
  expect(host("Ann\n# Bo\nCy")).toMatchObject({ asked: [], seated: ["Ann", "# Bo", "Cy"] });
});

it('takes four names above "Guest names" for people', () => {
  const text = [...LEES, "Guest names", ...FINCHES].join("\n");
  expect(host(text)).toMatchObject({ asked: [], seated: [...LEES, ...FINCHES] });
});

it.each([
  ["French columns", "Nom;Réponse\nAnn;Oui\nBo;Non\nCy;Oui", ["answers", "coming"]],
  [
    "German columns",
    "Zeit;Gast;Kommt\n9:01;Ann;Ja\n9:02;Bo;Nein\n9:03;Cy;Ja",
    ["names", "answers", "coming"],
  ],
  ["Japanese columns", "名前,出欠\nAnn,出席\nBo,欠席\nCy,出席", ["answers", "coming"]],
  ["Spanish sections", "Vienen:\nAnn\nCy\n\nNo vienen:\nBo", ["coming"]],
  ["sections without colons", "Coming\nAnn\nCy\n\nMaybe\nBo", ["coming"]],
  ["sections on one line each", "Coming: Ann, Cy\nNot coming: Bo", ["names"]],
  ["a phrase above a block", "Ann\nCy\n\nOut of town\nBo", ["coming"]],
  ["headings with counts", "Going (2)\nAnn\nCy\n\nCan't go (1)\nBo", ["coming"]],
  ["a heading that lacks its colon", "Coming:\nAnn\nCy\n\nMaybe\nBo", ["coming"]],
  ["untidy answers before the names", "Status,Name\nIn.,Ann\nout,Bo\nIN,Cy", ["answers", "coming"]],
  ["symbols", "Ann ✅\nBo ❌\nCy ✅", ["coming"]],
  ["ones and zeros", "Name,Jan 14\nAnn,1\nBo,0\nCy,1", ["answers", "coming"]],
  ["bare words", "Ann\nBo can't make it\nCy", ["coming"]],
  ["one last word that is a no", "Ann\nBo Not Going\nCy\nDi Maybe", ["coming"]],
  ["a line without the others' bullet", "- Ann\n- Cy\nWaitlist\n- Bo", ["coming"]],
  ["an answer after a comma", "Ann\nBo, no\nCy", []],
  ["an answer without a name", "Name,RSVP\nAnn,Yes\nBo,No\n,No\nCy,Yes", []],
  ["a question about guests", "Name,RSVP,A guest?\nAnn,Yes,No\nBo,No,No\nCy,Yes,Yes", []],
  ["a column of zeros", "Name,RSVP,Kids\nAnn,Yes,0\nBo,No,0\nCy,Yes,0", []],
  ["lists side by side", "Yes,No,Maybe\nAnn,Bo,Di\nCy,,", ["coming"]],
  ["a count that starts again", "1. Ann\n2. Cy\n3.\nWaitlist\n1. Bo\n2. Di", ["coming"]],
  ["Japanese marks", "Ann ○\nBo ×\nCy ○", ["coming"]],
  ["Japanese sections", "【参加】\nAnn\nCy\n【不参加】\nBo", ["coming"]],
  ["a name that is struck out", "Ann\n~Bo~\nCy", ["coming"]],
  ["a chat", "[1/3/27, 9:01 PM] Ann: yes\n[1/3/27, 9:02 PM] Bo: no\n[1/3/27, 9:03 PM] Cy: yes", []],
  ["a mail's recipients", "Ann <ann@example.org>, Cy <cy@example.org>", []],
  ["last words with capitals", "Ann Yes\nBo Maybe\nCy Yes", ["coming"]],
  ["Japanese last words", "Bo 出席\nAnn 出席\nCy 出席\nBo 欠席", ["coming"]],
  ["a plain no with capitals", "Ann\nCy\nNOT COMING\nBo", []],
  ["answers in small letters", "Ann yes\nBo no\nCy yes", []],
  ["a negation above names", "Ann\nCy\nCan't make it\nBo\nDi", ["coming"]],
  ["a negation in capitals", "Ann\nCy\nWON'T BE THERE\nBo", ["coming"]],
  ["a heading between marks", "Ann\nCy\n*Waitlist*\nBo", ["coming"]],
  ["counts without empty lines", "Going (2)\nAnn\nCy\nMaybe (1)\nBo", ["coming"]],
  ["a question mark", "Ann\nBo?\nCy", ["coming"]],
  ["a yes that goes on", 'Name,RSVP\nAnn,"Yes, with pie"\nBo,No\nCy,Yes', ["coming"]],
])("seats Ann and Cy from %s", (_, text, asked) => {
  expect(host(text)).toMatchObject({ asked, seated: ["Ann", "Cy"] });
});

it.each([
  "Name,Status,Paid\nAnn,approved,Yes\nBo,declined,Yes\nCy,approved,No",
  "Name,Not coming\nAnn,Yes\nBo,No",
  "Name,Will you and your guest come?\nAnn,Yes\nBo,No",
])("asks before it goes by the yeses of %j", (text) => {
  expect(host(text)).toMatchObject({ unasked: [], asked: expect.arrayContaining(["answers"]) });
});

it.each([
  ["words in a column of numbers", "Name,Phone\nAnn,5550101\nBo,cannot come\nCy,5550103", []],
  ["names below a bare phrase", "Ann\nOut of town\nBo\nCy", ["Ann"]],
  ["names below a count", "Ann\nWaitlist (2)\nBo\nCy", ["Ann"]],
  [
    "a last word beside one no",
    "Ann Lee\nBo Chen Maybe\nCy Diaz No\nDi Evans",
    ["Ann Lee", "Di Evans"],
  ],
])("asks about %s", (_, text, unasked) => {
  expect(host(text)).toMatchObject({ unasked, asked: [expect.any(String)] });
});

it.each(["Ann Lee\nBo Chen\nCy Diaz\n\nDi\nEve Stone\nFay Wu", "1. Ann\n2. Bo\nDi\n4. Eve"])(
  "asks whether a heading that looks like a name is a person, in %j",
  (text) => {
    expect(host(text, ["di is a person"]).seated).toContain("Di");
    expect(host(text, ["di"]).seated).not.toContain("Di");
  },
);

it("takes a line that the host calls a person for no heading, and leaves her in her section", () => {
  const { seated } = host("1. Ann\n2. Bo\nDi\n4. Eve", ["di is a person"]);
  expect(seated).toEqual(["Ann", "Bo", "Di", "Eve"]);
  const sections = "Coming:\n1. Ann\n2. Bo\nNot coming:\n1. Cy\nDi Ray\n3. Eve";
  expect(host(sections, ["coming", "di ray is a person"]).seated).toEqual(["Ann", "Bo"]);
});

it("asks whether a count is a heading's or the size of a party", () => {
  const text = "Going (5)\nAnn Lee\nBo Chen (2)\nCy Diaz\nDi Evans\nNot going (1)\nFay Wu";
  expect(host(text).unasked).toEqual(["Ann Lee"]);
  const { seated } = host(text, ["going", "bo chen (2) is a person"]);
  expect(seated).toEqual(LEES);
});

it("takes no counted line for a person until the host says so, and then drops its number", () => {
  expect(host("Going (2)\nAnn\nBo\nComing late (1)\nEve").seated).toEqual(["Ann", "Bo", "Eve"]);
  const { seated } = host("Going (3)\n1. Ann\n2. Bo (2)\n3. Cy", ["2. bo (2) is a person"]);
  expect(seated).toEqual(["Ann", "Bo", "Cy"]);
});

it("takes a lone Y or N after a name for an initial", () => {
  expect(host("Mary N\nMary Y\nAnn Lee")).toMatchObject({
    asked: [],
    seated: ["Mary N", "Mary Y", "Ann Lee"],
  });
});

it("ticks nobody unasked but for a plain yes, and shows every line", () => {
  const yeses = ["Yes", "going", "TRUE"];
  const others = [
    "No",
    "Maybe",
    "Waitlist",
    "Oui",
    "Nein danke",
    "欠席",
    "can't wait",
    "Yes if I can",
    "✗",
  ];
  const shapes = [
    (people) => ["Name,Jan 14", ...people.map(([name, answer]) => `${name},${answer}`)],
    (people) => [
      "RSVP;Email;Name",
      ...people.map(([name, it], n) => `${it};a${n}@example.org;${name}`),
    ],
    (people) => people.map(([name, answer]) => `${name}\t${answer}`),
    (people) => people.map(([name, answer], n) => `${n + 1}. ${name} - ${answer}`),
    (people) => people.map(([name, answer]) => `${name} (${answer})`),
    (people) => people.flatMap(([name, answer]) => [`${answer}:`, name, ""]),
  ];
  const names = fc.shuffledSubarray([...LEES, ...FINCHES, "Zoë", "花子", "Jo", "May"], {
    minLength: 4,
  });
  const answers = fc.array(fc.constantFrom(...yeses, ...others), { minLength: 12, maxLength: 12 });
  const property = fc.property(
    names,
    answers,
    fc.constantFrom(...shapes),
    (names, answers, shape) => {
      const lines = shape(names.map((name, n) => [name, answers[n]]));
      const { listed, open } = readList({ text: lines.join("\n") });
      const coming = names.filter((_, n) => yeses.includes(answers[n]));
      if (open) expect(coming).toEqual(expect.arrayContaining(namesHere(listed)));
      else expect(namesHere(listed)).toEqual(coming);
      expect([...new Set(listed.map(({ line }) => line))]).toEqual(
        lines.flatMap((text, n) => (text ? n + 1 : [])),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
