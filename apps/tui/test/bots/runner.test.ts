import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startGame } from "@rattlecup/engine";
import { expect, onTestFinished, test } from "vitest";
import { openBot } from "../../src/platform/bots/open-bot.ts";
import { parseBot } from "../../src/platform/bots/spec.ts";
import { scratchFolder } from "../support/command.ts";
import { botFile, FIRST_BOX, host, isRunning, program } from "./support.ts";

function open(text: string, seconds = 20) {
  const opened = openBot(parseBot(text), { host, seconds });
  onTestFinished(opened.close);
  return opened;
}

async function playThrough({ bot }) {
  let game = startGame("yahtzee", { players: ["Ann"] });
  while (!game.isOver) game = game.after(await bot(game.state));
  return game;
}

test("a bot is a level, a module or a program, and is named after its file", () => {
  const file = botFile("", "my bot\u202e.v2.mjs");
  expect(parseBot(" EXPERT")).toMatchObject({ kind: "level", level: "expert" });
  expect(parseBot(file)).toMatchObject({ kind: "module", name: "my bot v2" });
  expect(parseBot(`exec:KEY=secret node --no-warnings "${botFile("")}" 1,2`).name).toBe("mine");
  expect(parseBot("exec:KEY=secret /opt/bots/deep --fast").name).toBe("deep");
  expect(parseBot("exec:?").name).toBe("Bot");
  expect(() => parseBot("expret")).toThrow('"expret" is neither a level nor a file');
  expect(() => parseBot("exec: ")).toThrow("Put a command after exec:");
});

test("a module may print and answer later, and a program may send a BOM, CRLF and blank lines", async () => {
  const module = botFile(`export default async (state) => {
    console.log("thinking"); process.stdout.write("{"); return ${FIRST_BOX}(state); }`);
  const windows = program(`process.stdout.write("\\ufeff");
    require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
      process.stdout.write("\\r\\n" + JSON.stringify(${FIRST_BOX}(JSON.parse(line))) + "\\r\\n"));`);
  for (const text of [module, windows]) expect((await playThrough(open(text))).isOver).toBe(true);
});

const inTurn3 = (fault: string) =>
  botFile(
    `export default (state) => { if (state.round === 3) { ${fault} } return ${FIRST_BOX}(state); }`,
  );

test.each([
  [() => inTurn3("return { type: 'pass' }"), "gave an illegal move in turn 3"],
  [() => inTurn3("return"), "gave an illegal move in turn 3"],
  [
    () => inTurn3("throw new Error('oh')"),
    'status 1 in turn 3, and last printed "Error: oh (line 1)".',
  ],
  [() => inTurn3("process.exit()"), "ended without an answer in turn 3."],
  [() => botFile("export const a = 1"), /couldn't start in turn 1.*default export must be/],
  [() => program("throw new Error('oh')"), /crashed with exit status 1 in turn 1.*Error: oh/],
  [() => program("console.log('hello')"), `answered "hello" in turn 1, which isn't JSON`],
  ...[1, 2].map((stream) => [
    () => program(`for (;;) try { require("fs").writeSync(${stream}, "x".repeat(9999)) } catch {}`),
    "printed too much in turn 1: the limit is 1,000,000 characters a move.",
  ]),
])("a failure names the bot, the turn and the cause (%#)", async (text, sentence) => {
  const failure = playThrough(open(text()));
  await expect(failure).rejects.toThrow(/^The bot "mine" [^\n]*$/);
  await expect(failure).rejects.toThrow(sentence);
});

test("silence has a limit", async () => {
  await expect(
    playThrough(open(botFile("export default () => { for (;;); }"), 0.05)),
  ).rejects.toThrow('The bot "mine" gave no answer within 0.15 seconds in turn 1.');
  await expect(playThrough(open(program("process.stdin.resume()"), 0.05))).rejects.toThrow("flush");
});

test("closing a bot ends what it started", async () => {
  const note = join(scratchFolder(), "pid");
  const opened = open(
    botFile(`import { spawn } from "node:child_process"; import { writeFileSync } from "node:fs";
    const { pid } = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    writeFileSync(${JSON.stringify(note)}, String(pid));
    export default ${FIRST_BOX}`),
  );
  expect(existsSync(note)).toBe(false);
  await playThrough(opened);
  const pid = Number(readFileSync(note, "utf8"));
  expect(isRunning(pid)).toBe(true);
  opened.close();
  await expect.poll(() => isRunning(pid)).toBe(false);
});
