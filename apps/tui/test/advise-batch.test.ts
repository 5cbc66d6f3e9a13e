import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, rattlecup } from "./support/command.ts";

const POSITION = '{"dice":[1,1,6,6,6],"rollsLeft":2}';

function answersTo(input: string, ...flags: string[]) {
  const { status, stdout, stderr } = rattlecup(["advise", "--batch", ...flags], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout.split(/(?<=\n)/).map((line) => JSON.parse(line));
}

function start() {
  const child = spawn(process.execPath, [COMMAND, "advise", "--batch"]);
  onTestFinished(() => void child.kill());
  return child;
}

test("a line gets the options of plain advise, with only the documented fields", () => {
  const flags = "44444 --rolls-left 1 --card ones=3,yahtzee=50,extraYahtzees=1 --rules free --json";
  const { options } = JSON.parse(rattlecup(["advise", ...flags.split(" ")]).stdout);
  const boxes = { ones: 3, yahtzee: 50 };
  const line = JSON.stringify({ dice: [4, 4, 4, 4, 4], rollsLeft: 1, boxes, yahtzeeBonus: 100 });
  expect(answersTo(line, "--rules", "free")[0]).toEqual({
    options: options.map(({ keep, score, points, bonus, expected }) =>
      keep ? { keep, expected } : { score, points, bonus, expected },
    ),
  });
  expect(answersTo('{"boxes":{}}', "--variant", "yatzy")[0].expected).toBeCloseTo(248.44, 2);
});

test("every line that isn't blank gets one answer, in order, whatever is wrong with it", () => {
  const bad = [
    ["{dice", "not-json", "not JSON"],
    ["{\0}\0", "not-json", "UTF-8"],
    ["null", "invalid-position", "A line is"],
    ["{}", "invalid-position", "boxes"],
    ['{"rollsLeft":1,"boxes":{}}', "invalid-dice", "5 dice"],
    ['{"dice":[1,1,6,6,6],"rollsLeft":1,"card":{}}', "invalid-position", '"boxes"?'],
    ['{"boxes":{"twos":7}}', "invalid-position", "Twos can hold"],
    [" ".repeat(300_000) + POSITION, "too-large", "10000"],
  ];
  const lines = [`\ufeff${POSITION}`, "", " \t", ...bad.map(([line]) => line), '{"boxes":{}}'];
  expect(answersTo(lines.join("\r\n"), "--top", "1")).toEqual([
    { options: [{ keep: [6, 6, 6], expected: expect.any(Number) }] },
    ...bad.map(([, code, words]) => ({ error: { code, message: expect.stringContaining(words) } })),
    { expected: expect.closeTo(254.588, 2) },
  ]);
});

test("it answers a line before the next is sent, and ends quietly when its reader leaves", async () => {
  const child = start();
  const errors = child.stderr.toArray();
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [line, field] of [
    [POSITION, "options"],
    ["?", "error"],
  ]) {
    child.stdin.write(`${line}\n`);
    expect(JSON.parse((await answers.next()).value)).toHaveProperty(field);
  }
  child.stdout.destroy();
  child.stdin.write(`${POSITION}\n`);
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await errors).toEqual([]);
});

test("far more answers than a pipe holds all arrive", async () => {
  const child = start();
  child.stdin.end(`${POSITION}\n`.repeat(5000));
  const lines = Buffer.concat(await child.stdout.toArray())
    .toString()
    .trim()
    .split("\n");
  expect([lines.length, new Set(lines).size]).toEqual([5000, 1]);
});

test.each([
  ["--batch 11666", "standard input"],
  ["--batch --card ones=3", "--card"],
  ["--batch --target 200", "--target"],
  ["--batch --top 0", "--top must be"],
  ["11666 --rolls-left 1 --top 1", "only with --batch"],
  ["11666", "Give --rolls-left"],
  ["--rolls-left 1", "Give the dice"],
])("advise %s is wrong usage", (line, words) => {
  const result = rattlecup(["advise", ...line.split(" ")]);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
