import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { COMMAND, rattlecup } from "./support/command.ts";

const QUESTION = "Enter die number(s) to keep (separated by a space): ";

const sample = (name) => readFileSync(join(import.meta.dirname, "samples/classic", name), "utf8");
const turn = (dice, input) => rattlecup(["classic", "yahtzee", "--dice", dice], { input });
const facesIn = (output) =>
  [...output.matchAll(/Face (.*)/g)].map(([, row]) => row.replace(/\D/g, ""));

describe("classic bunco", () => {
  test.each([
    ["bunco-1.txt", "4,1,2,2,6,4,1,3,4,1,5,3,4,4,1,3,2,6,5,4,2,4,5,2,2,3,1,6,5,3,3,1,1"],
    ["bunco-2.txt", "6,6,1,2,4,2,3,2,1,6,4,1,6,6,4,3,4,4,4,4,4,6,4,4,2,6,4,6,6,1,2,5,6,1,2,4"],
  ])("prints %s", (name, dice) => {
    const result = rattlecup(["classic", "bunco", "--dice", dice]);
    expect(result).toEqual({ status: 0, stdout: sample(name), stderr: "" });
  });

  test("repeats itself only with a seed", () => {
    const play = (...flags) => rattlecup(["classic", "bunco", ...flags]).stdout;
    expect(play("--seed", "x")).toBe(play("--seed", "x"));
    expect(play()).not.toBe(play());
  });

  test("prints what was played before the dice ran out, and fails", () => {
    const played = [
      "Welcome to the Bunco Game",
      "ROUND 1",
      "You rolled a 4 and a 1 and a 2",
      "You rolled a 2 and a 6 and a 4",
      "Your score for round 1 is 1",
      "ROUND 2",
    ];
    expect(rattlecup(["classic", "bunco", "--dice", "4,1,2,2,6,4,1"])).toEqual({
      status: 1,
      stdout: `${played.join("\n")}\n`,
      stderr: "The dice ran out: only 7 faces were given.\n",
    });
  });

  test("ends quietly when its reader has gone", async () => {
    const child = spawn(process.execPath, [COMMAND, "classic", "bunco"]);
    child.stdout.destroy();
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect({ errors, status }).toEqual({ errors: "", status: 0 });
  });
});

describe("classic yahtzee", () => {
  test.each(["1 3 4 5\n1 2 3 4 5\n", "\ufeff1 3 4 5\r\n1 2 3 4 5", "1 3 4 5\r1 2 3 4 5\r"])(
    "plays %j",
    (input) => {
      const expected = { status: 0, stdout: sample("yahtzee-turn.txt"), stderr: "" };
      expect(turn("6,1,2,4,5,3", input)).toEqual(expected);
    },
  );

  test.each(["134", "1,3,4", " 4, 3\t1 "])("reads %j as three dice", (answer) => {
    expect(facesIn(turn("1,1,1,1,1,5,6", `${answer}\n`).stdout)).toEqual(["11111", "15116"]);
  });

  test("rerolls everything on an empty answer, twice at most", () => {
    const { stdout } = turn("1,1,1,1,1,2,2,2,2,2,3,3,3,3,3", "\n\n\n");
    expect(facesIn(stdout)).toEqual(["11111", "22222", "33333"]);
    expect(stdout.split(QUESTION)).toHaveLength(3);
  });

  test("gives a reason for any other answer, and charges no roll", () => {
    const input = `6\n4 4\n\u001b[2J\n${" ".repeat(200_000)}\n1234\n1234\n`;
    const { stdout, status } = turn("1,1,1,1,1,2,3", input);
    expect(stdout).toContain(`${QUESTION}6\nThe dice are numbered 1 to 5, not "6".\n${QUESTION}`);
    expect(stdout).toContain("Die 4 is named twice");
    expect(stdout).toContain("That is too long.");
    expect(stdout).not.toContain("\u001b");
    expect([status, ...facesIn(stdout)]).toEqual([0, "11111", "11112", "11113"]);
  });

  test("ends quietly with its input", () => {
    const { stdout, ...rest } = turn("1,2,3,4,5", "");
    expect(stdout.endsWith(`${QUESTION}\n`)).toBe(true);
    expect(rest).toEqual({ status: 0, stderr: "" });
  });
});
