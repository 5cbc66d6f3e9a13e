import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { saveGame, startGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { checkSavePath } from "../src/platform/cli/save-file.ts";
import { COMMAND, rattlecup, scratchFolder } from "./support/command.ts";
import { advance } from "./support/games.ts";

function output(line, home) {
  const { status, stdout, stderr } = rattlecup(line.split(" "), { home });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const json = (line, home) => JSON.parse(output(`${line} --json`, home));

function homeWith(name, contents) {
  const home = scratchFolder();
  writeFileSync(join(home, name), contents);
  return home;
}

test("solve gives the average of perfect play", () => {
  expect(json("solve --rules none").expected).toBeCloseTo(245.870775, 4);
  expect(output("solve")).toContain("averages 254.588 points");
});

test.each(["solve", "advise 11666 --rolls-left 1", "review yahtzee-v1.json", "simulate yahtzee"])(
  "without WebAssembly, %s says at once that it will be slow",
  async (line) => {
    const args = ["--no-expose-wasm", COMMAND, ...line.split(" "), "--json"];
    const child = spawn(process.execPath, args, {
      cwd: join(import.meta.dirname, "online/samples"),
    });
    const stdout = child.stdout.toArray();
    const [warning] = await once(child.stderr, "data");
    child.kill();
    expect(String(warning)).toMatch(/^Solving the slow way.*\.\n$/);
    expect(await stdout).toEqual([]);
  },
);

test("advise lists every box and keep, best first", () => {
  const { options } = json("advise 44444 --rolls-left 1 --card ones=3 --card yahtzee=50");
  expect(options).toHaveLength(6);
  expect(options[0]).toMatchObject({
    score: "fours",
    points: 20,
    bonus: 100,
    expected: expect.any(Number),
  });
  expect(options.slice(1).map(({ keep }) => keep.length)).toEqual([4, 3, 2, 1, 0]);
  expect(output("advise 1 1 6 6 6 --rolls-left 2")).toMatch(
    /Keep 6 6 6 +265\.1 +best\n +Plays for Sixes: \d+%.*\nKeep 1 6 6 6 +261\.3 +costs 3\.8 points/,
  );
});

test("advise gives each keep's odds, and with a target the likeliest move first", () => {
  const card = "1s=3,2s=6,3s=9,4s=12,5s=15,6s=18,3k=20,4k=20,fh=25,ss=30,ls=40,yahtzee=0";
  const { options } = json(`advise 66665 --rolls-left 1 --card ${card} --target 263`);
  expect(options[0]).toMatchObject({
    keep: [6, 6, 6, 6],
    chance: expect.closeTo(1 / 6, 5),
    odds: { ones: 0, chance: expect.closeTo(1) },
  });
  expect(output(`advise 66665 --rolls-left 1 --card ${card} --target 263`)).toMatch(
    /Chance of 263 or more\nKeep 6 6 6 6 +\S+ +16\.67%[\s\S]*You need 30 more to reach 263/,
  );
});

test("a review of several players gives their chances of winning after each turn", () => {
  const home = homeWith(
    "two.json",
    saveGame(advance(startGame("yahtzee", { players: ["Ann", "Bo"] }))),
  );
  const { winChances } = json("review two.json", home);
  expect(winChances.map(([ann, bo]) => Number((ann + bo).toFixed(4)))).toEqual(Array(26).fill(1));
  expect(output("review two.json", home)).toMatch(
    /After round 13 .*\nA tie counts as a share of a win\.\n\nThe turning point was/,
  );
});

test("a simulated game is saved, and its review adds up", () => {
  const home = scratchFolder();
  const { mean, sd } = json("simulate yahtzee --bot easy --games 1 --seed a --save a.json", home);
  const [{ score, par, luck, lost }] = json("review a.json", home).players;
  expect([score, sd]).toEqual([mean, 0]);
  expect(par + luck - lost).toBeCloseTo(score, 2);
  expect(output("review a.json", home)).toMatch(/Points lost +\d+\.\d[\s\S]+Blunder .+\n +better:/);
});

test("--save replaces an empty file or a saved game, and refuses any other before the run", () => {
  const home = homeWith("a.json", "");
  for (const seed of ["a", "b"]) {
    const { mean } = json(`simulate yahtzee --games 1 --seed ${seed} --save a.json`, home);
    expect(json("review a.json", home).players[0].score).toBe(mean);
  }
  writeFileSync(join(home, "notes.txt"), "mine");
  const line = "simulate yahtzee --games 1000000000 --save notes.txt";
  expect(rattlecup(line.split(" "), { home })).toEqual({
    status: 1,
    stdout: "",
    stderr: "notes.txt already exists and is not a saved game, so it was left as it is.\n",
  });
  expect(readFileSync(join(home, "notes.txt"), "utf8")).toBe("mine");
});

test("the check before a run leaves no file for Ctrl-C to strand", async () => {
  const home = scratchFolder();
  await checkSavePath(join(home, "new.json"));
  expect(readdirSync(home)).toEqual([]);
});

test("a simulation's histogram holds all of its games", () => {
  const text = output("simulate bunco --games 2000 --seed a");
  const shares = [...text.matchAll(/(\d+\.\d)%/g)].map(([, share]) => Number(share));
  expect(Math.abs(shares.reduce((a, b) => a + b) - 100)).toBeLessThan(0.5);
  expect(text).toContain(`Mean ${json("simulate bunco --games 2000 --seed a").mean.toFixed(2)}`);
});

test("a simulated night has everyone in every round, and no ghosts", () => {
  const home = homeWith("names.csv", "\ufeffAnn\r\nBo\r\nCy\r\n花子\r\nEd\r\n");
  const line = "simulate night --roster names.csv --sets 2 --rotation drop --seed a";
  const { standings } = json(line, home);
  expect(standings.map(({ name }) => name).sort()).toEqual(["Ann", "Bo", "Cy", "Ed", "花子"]);
  expect(standings.map(({ wins, losses }) => wins + losses)).toEqual([12, 12, 12, 12, 12]);
  expect(output(line, home)).toContain("Most wins:");
});

test.each([
  ["advise 1166 --rolls-left 1", 2, "Expected 5 dice, but got 4."],
  ["advise 11666 --rolls-left 3", 2, "--rolls-left must be a whole number from 0 to 2"],
  ["advise 11666 --rolls-left 0 --card twos=7 --json", 2, "Twos can hold 0, 2, 4, 6, 8 or 10"],
  [
    "advise 11666 --rolls-left 1 --target 250 --json",
    2,
    "up to 7 boxes open, and this card has 13.",
  ],
  ["simulate bunco --games 0", 2, "--games must be a whole number from 1 to"],
  ["simulate night --roster game.json", 1, "game.json: "],
  ["simulate yahtzee --games 1 --save . --json", 1, "Can't write .: it is a folder."],
  ["review game.json --json", 1, "A game can be reviewed once it is over."],
  ["review missing.json", 1, "Can't read missing.json"],
])("%s is refused in a sentence", (line, status, message) => {
  const home = homeWith("game.json", saveGame(startGame("yahtzee", { players: ["Ann"] })));
  const result = rattlecup(line.split(" "), { home });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr.trim().split("\n")).toHaveLength(1);
});
