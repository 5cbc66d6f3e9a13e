import { spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { COMMAND, rattlecup, scratchFolder } from "./support/command.ts";

test.each([
  [["yatzee"], 2, "Unknown command 'yatzee': did you mean yahtzee?"],
  [["bunco", "--rules", "free"], 2, "Unknown option '--rules'"],
  [["yahtzee", "--rules", "mine"], 2, '--rules must be one of forced, free, none, not "mine".'],
  [["yahtzee", "--players", "Ann,,Bo"], 2, "A name can't be empty."],
  [["yahtzee", "--players", "Ann, ann"], 2, "Two players are called"],
  [["yahtzee", "--players", "A\u001b[2Jnn"], 2, "has a control character in it."],
  [["bunco", "--players", "a,b", "--computers", "7"], 2, "for 1 to 8 players, not 9."],
  [["help", "nope"], 2, "Unknown command 'nope': see --help."],
  [["help", "simulate", "nope"], 2, "Unknown command 'nope': see --help."],
  [["simulate"], 2, "`simulate` must be followed by one of yahtzee, bunco, night."],
  [["yahtzee", "--players", "Ann", "Bo"], 2, "a list takes commas"],
  [["classic", "chess"], 2, 'must be one of bunco, yahtzee, not "chess".'],
  [["classic", "bunco", "--dice", "1,7"], 2, 'from 1 to 6, not "7".'],
  [["classic", "bunco", "--dice", "1", "--seed", "a"], 2, "cannot be used with"],
  [["classic", "bunco", "--\u001b[2J"], 2, "Unknown option"],
  [["completion", "csh"], 2, 'The shell must be one of bash, zsh, fish, not "csh".'],
  [["completion"], 2, "Missing required argument 'shell'"],
  [[], 1, "try `rattlecup classic yahtzee`"],
  [["yahtzee"], 1, "This needs a terminal"],
  [["resume"], 1, "There is no unfinished game to resume."],
  [["export", "../x"], 1, 'is called "../x"'],
  [["import", "none.json"], 1, "Can't read none.json: no such file or directory."],
  [["import", "."], 1, "it is a folder."],
])("%j ends with status %i and one sentence", (args, status, sentence) => {
  const result = rattlecup(args);
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringContaining(sentence) });
  expect(result.stderr).toMatch(/^\P{Cc}+[.?]\n$/u);
});

test("a file that never ends is refused", () => {
  // Windows has no endless file, so there it is only too long.
  const path = process.platform === "win32" ? join(scratchFolder(), "long") : "/dev/zero";
  if (process.platform === "win32") writeFileSync(path, Buffer.alloc(33 * 2 ** 20));
  const stderr = `${path}: It is too large: over 32 MB.\n`;
  expect(rattlecup(["import", path])).toEqual({ status: 1, stdout: "", stderr });
});

test("--help and --version need no terminal", () => {
  expect(rattlecup(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect(rattlecup(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/yahtzee[\s\S]*resume[\s\S]*classic/),
  });
});

test.each([
  ["help", /^Usage: rattlecup \[options\]/],
  ["help simulate night", /^Usage: rattlecup simulate night[\s\S]*--roster/],
  ["help classic bunco", /^Usage: rattlecup classic[\s\S]*--dice/],
  ["solve --rules Official --json", /"rules":"forced"/],
])("%s is understood", (line, output) => {
  const stdout = expect.stringMatching(output);
  expect(rattlecup(line.split(" "))).toEqual({ status: 0, stdout, stderr: "" });
});

test.each([
  ["--no-mouse", "off,"],
  ["--screen-reader --no-mouse", "off,true"],
  ["--no-mouse bunco", "off,"],
  ["yahtzee --no-mouse --screen-reader", "off,true"],
  ["yahtzee", ","],
])("%s gets as far as opening the game, with %j set", (line, settings) => {
  const spy = join(scratchFolder(), "spy.cjs");
  const shown = "[process.env.RATTLECUP_MOUSE, process.env.INK_SCREEN_READER].join()";
  writeFileSync(spy, `process.on("exit", () => console.log(${shown}));`);
  const args = ["--require", spy, COMMAND, ...line.split(" ")];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({
    stdout: `${settings}\n`,
    stderr: expect.stringContaining("This needs a terminal"),
  });
});

test("completion offers every command that --help lists, and files only where one fits", () => {
  const offered = (...typed) => rattlecup(["complete", "--", ...typed]).stdout;
  const listed = rattlecup(["--help"]).stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect(offered("").match(/^[a-z]+/gm)).toEqual(listed);
  expect([offered("verify", ""), offered("bunco", "--seed", "")]).toEqual([":0\n", ":4\n"]);
});

test("output that can't be written gets a plain sentence", () => {
  const readOnly = openSync(COMMAND, "r");
  const result = spawnSync(process.execPath, [COMMAND, "classic", "bunco"], {
    stdio: ["ignore", readOnly, "pipe"],
    encoding: "utf8",
  });
  closeSync(readOnly);
  // Systems differ in the reason that they give.
  const stderr = expect.stringMatching(/^The output can't be written: [a-z ]+\.\n$/);
  expect(result).toMatchObject({ status: 1, stderr });
});
