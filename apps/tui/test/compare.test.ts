import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compareBots, simulateYahtzee, solve } from "@rattlecup/engine/solver";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { COMMAND, rattlecup, scratchFolder } from "./support/command.ts";

/** Takes the first legal box after one roll. */
const HASTY = `export default ({ dice, options }) =>
  dice.length === 0 ? { type: "roll", keep: [] } : { type: "score", category: options[0].category };`;

const solver = await solve();

function homeWith(files: Record<string, string>) {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return home;
}

function output(line: string, home?: string, ...more: string[]) {
  const { status, stdout, stderr } = rattlecup([...line.split(" "), ...more], { home });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const numbersIn = (home: string, file: string) =>
  readFileSync(join(home, file), "utf8").trimEnd().split("\n").map(Number);

test("compare --json gives the library's comparison", async () => {
  const options = { games: 5, seed: "a", card: { boxes: { ones: 3 } } };
  expect(JSON.parse(output("compare easy Expert --games 5 --seed a --card ones=3 --json"))).toEqual(
    {
      names: ["easy", "expert"],
      ...(await compareBots(solver, "easy", "expert", options)),
    },
  );
});

test("the report fits 80 columns, and its commands give the best moves that it names", () => {
  const [bot, rules] = [`${"骰".repeat(30)}.mjs`, "Ann's $rules.json"];
  const variant = JSON.stringify({ ...VARIANTS.yahtzee, name: "Ann's", rolls: 2 });
  const home = homeWith({ [bot]: HASTY, [rules]: variant });
  const flags = "--games 8 --seed a --rules free --card ones=3,yahtzee=50,extraYahtzees=1";
  const text = output(`compare ${bot} expert ${flags} --variant`, home, rules);
  expect(text).toMatch(/95% interval: −[\d.]+ to −[\d.]+\nThe better bot is expert\./);
  expect(text).toContain("Every move by expert was perfect.");
  const prose = text.split("\n").filter((line) => !line.includes("rattlecup advise"));
  expect(prose.filter((line) => stringWidth(line) > 80)).toEqual([]);

  const moves = [...text.matchAll(/: (\S+) points lost\. Best: (.+)\.\n +rattlecup (.+)/g)];
  expect(moves).toHaveLength(3);
  for (const [, cost, best, args] of moves) {
    expect(args).toContain("extraYahtzees=");
    const advice = execSync(`"${process.execPath}" "${COMMAND}" ${args}`, {
      cwd: home,
      env: { ...process.env, RATTLECUP_HOME: home },
      encoding: "utf8",
    });
    expect(advice.split("\n")[1].split("  ")[0]).toBe(best);
    expect(advice).toContain(`costs ${cost} points`);
  }
});

test("two bots of one name are told apart", () => {
  expect(output("compare easy easy --games 2")).toMatch(
    /easy 1 minus easy 2: 0\.00 .*\n.*\nThey had the same total in every game\./,
  );
});

test("simulate plays a module from a card, hands over each total, and saves only its name", async () => {
  const home = homeWith({ "hasty.mjs": HASTY });
  output(
    "simulate yahtzee --bot ./hasty.mjs --games 4 --seed a --card sixes=24 --totals t.txt --save g.json",
    home,
  );
  const { default: bot } = await import(join(home, "hasty.mjs"));
  const [totals, card] = [[], { boxes: { sixes: 24 } }];
  simulateYahtzee(solver, { bot, games: 4, seed: "a", card, onGame: (one) => totals.push(one) });
  expect(numbersIn(home, "t.txt")).toEqual(totals);
  expect(readFileSync(join(home, "g.json"), "utf8")).not.toContain(".mjs");
  const [{ name, score, par, luck, lost }] = JSON.parse(
    output("review g.json --json", home),
  ).players;
  expect([name, score, par]).toEqual(["hasty", totals[3], solver.valueOf(card)]);
  expect(par + luck - lost).toBeCloseTo(score, 2);
});

test("Bunco's totals make its mean, whose ± is labelled", () => {
  const home = homeWith({ "t.txt": "" });
  const text = output("simulate bunco --games 50 --totals t.txt", home);
  const mean = numbersIn(home, "t.txt").reduce((a, b) => a + b) / 50;
  expect(text).toMatch(new RegExp(`Mean ${mean.toFixed(2)} ± [\\d.]+ \\(one standard error\\)`));
});

test.each([
  ["compare easy expert --games 1", 2, "--games must be a whole number from 2 to"],
  ["compare easy", 2, "other-bot"],
  ["compare easy hard", 2, '"hard"'],
  ["compare easy expert --card twos=7", 2, "Twos can hold"],
  ["compare bad.mjs bad.mjs", 1, 'The bot "bad 1" gave an illegal move in turn 1'],
  ["simulate bunco --totals mine.txt", 1, "mine.txt already exists and is not empty"],
  ["simulate yahtzee --totals a --save ./a", 2, "a file of their own"],
  ["yahtzee --card ones=3 --real-dice", 2, "--card"],
])("%s is refused in a sentence", (line, status, words) => {
  const home = homeWith({ "bad.mjs": "export default () => 1;", "mine.txt": "7\n" });
  const result = rattlecup(line.split(" "), { home });
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringContaining(words) });
  expect(numbersIn(home, "mine.txt")).toEqual([7]);
});

test("completion offers a bot's levels, and otherwise files", () => {
  const offered = (line: string) => output(`complete -- ${line}`);
  expect(offered("compare easy ex")).toMatch(/^expert\t?\n:/);
  expect([offered("compare ./"), offered("simulate yahtzee --bot my")]).toEqual([":0\n", ":0\n"]);
});
