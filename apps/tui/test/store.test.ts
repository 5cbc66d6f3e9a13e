import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { openGame, summarize } from "@rattlecup/client/storage";
import { describe, expect, onTestFinished, test } from "vitest";
import { STORE_CONTRACT } from "../../../packages/client/test/store-contract.ts";
import { openingLines } from "../src/platform/storage/chain.ts";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { Journal } from "../src/platform/storage/journal.ts";
import { scratchFolder } from "./support/command.ts";
import { advance, stock } from "./support/games.ts";

/** A game called "g" with five moves stored one at a time, and a sound game beside it. */
async function stored() {
  const home = scratchFolder();
  const store = new FileStore(home);
  let game = newGame("yahtzee", { players: ["Ann"] }, { meta: { id: "g" } });
  await stock(home, game, newGame("bunco", { players: ["Bo"] }, { meta: { id: "other" } }));
  for (let at = 0; at < 5; at++) {
    game = advance(game, 1);
    await store.append(at, game.entries(at), summarize(game));
  }
  const path = join(home, "games/g.jsonl");
  const edit = (change) => fs.writeFileSync(path, change(fs.readFileSync(path, "utf8")));
  const reopen = async () => (await openGame(new FileStore(home), "g")).game.toRecord();
  return { home, store, game, path, edit, reopen };
}

test.each(Object.entries(STORE_CONTRACT))("the store on disk %s", (_name, check) => {
  const home = scratchFolder();
  const until = (isDone) => expect.poll(isDone, { interval: 50 }).toBe(true);
  return check({ store: new FileStore(home), other: new FileStore(home), until });
});

describe("a journal", () => {
  test("passes over a line that lost a race", async () => {
    const { store, game, path, reopen } = await stored();
    const late = new Journal(path).read().nextLine([{ move: { type: "hint" } }], "late");
    const next = advance(game, 1);
    await store.append(5, next.entries(5), summarize(next));
    fs.appendFileSync(path, `\n${late}`);
    expect(await reopen()).toEqual(next.toRecord());
  });

  test.each(["\n", '\n{"a', '\n{"at":5,"entries":[{"pl', "\n\0\0\0\0"])(
    "plays on after a write that failed at %j",
    async (remains) => {
      const { home, game, path, reopen } = await stored();
      fs.appendFileSync(path, remains);
      const next = advance(game, 1);
      expect(await new FileStore(home).append(5, next.entries(5), summarize(next))).toBe(true);
      expect(await reopen()).toEqual(next.toRecord());
    },
  );

  test("opens after an editor gave it a byte order mark and CRLF", async () => {
    const { game, edit, reopen } = await stored();
    edit((text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
    expect(await reopen()).toEqual(game.toRecord());
  });

  test("keeps every accepted move of three racing processes that are then killed", async () => {
    const path = join(scratchFolder(), "race.jsonl");
    fs.writeFileSync(path, openingLines({ version: 1 }, []));
    const script = join(import.meta.dirname, "support/racer.ts");
    const racers = ["a", "b", "c"].map((name) => {
      const child = spawn(process.execPath, ["--import", "tsx", script, path, name]);
      onTestFinished(() => void child.kill("SIGKILL"));
      const racer = { name, child, closed: once(child, "close"), output: "" };
      child.stdout.on("data", (chunk) => {
        racer.output += chunk;
      });
      return racer;
    });
    const won = ({ output }) => output.split("\n").slice(0, -1).map(Number);
    await expect.poll(() => racers.every((racer) => won(racer).length >= 50)).toBe(true);
    for (const { child } of racers) child.kill("SIGKILL");
    await Promise.all(racers.map(({ closed }) => closed));

    const journal = new Journal(path);
    const { entries } = journal.read();
    for (const racer of racers) {
      expect(new Set(won(racer).map((at) => entries[at]))).toEqual(new Set([racer.name]));
    }
    expect(journal.append(entries.length, ["after"])).toBe(true);
  });
});

describe("a bad save", () => {
  const withoutLine = (index) => (text) => text.split("\n").toSpliced(index, 1).join("\n");

  test.each([
    ["empty", () => "", "damaged: its file is empty"],
    ["not a journal", () => "hello", "damaged: its first line"],
    ["cut inside a line", (text) => text.slice(0, -9), "cut short after move 4"],
    ["cut between lines", withoutLine(-1), "cut short after move 4"],
    ["missing a line", withoutLine(2), "something is missing after move 1"],
    ["followed by rubbish", (text) => `${text}\nrubbish`, "a line after move 5 can't be read"],
    ["renamed inside", (text) => text.replace("Ann", "Eve"), "tampered"],
    ["given other dice", (text) => text.replace(/"faces":\[\d/, '"faces":[0'), "tampered"],
    [
      "deeply nested",
      (text) => text.replace('"Ann"', "[".repeat(1e5) + "]".repeat(1e5)),
      "tampered",
    ],
    ["newer", (text) => text.replace('"version":2', '"version":3'), "needs a newer Rattlecup"],
  ])("that is %s is named and left alone", async (_name, change, message) => {
    const { home, game, path, edit, reopen } = await stored();
    edit(change);
    const before = fs.readFileSync(path, "utf8");
    const store = new FileStore(home);
    await expect(reopen()).rejects.toThrow(message);
    await expect(store.append(5, game.entries(4), summarize(game))).rejects.toThrow(message);
    const { summaries, problems } = await store.list();
    expect(summaries.map(({ id }) => id)).toEqual(["other"]);
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(fs.readFileSync(path, "utf8")).toBe(before);
  });

  test("that is oversized is refused unread", async () => {
    const { path, reopen } = await stored();
    fs.truncateSync(path, 2 ** 31);
    await expect(reopen()).rejects.toThrow("too large: over 64 MB");
  });

  test("that is cut short is noticed without its summary too", async () => {
    const { home, edit, reopen } = await stored();
    edit((text) => text.slice(0, -9));
    fs.rmSync(join(home, "games/g.summary.json"));
    await expect(reopen()).rejects.toThrow("cut short");
  });
});

describe("the listing", () => {
  test("mends a summary that is behind or damaged", async () => {
    const { home, store, game, path } = await stored();
    new Journal(path).append(5, advance(game, 2).entries(5));
    fs.writeFileSync(join(home, "games/other.summary.json"), "{");
    const { summaries, problems } = await store.list();
    expect(summaries.map(({ id, length }) => `${id} ${length}`).sort()).toEqual(["g 7", "other 0"]);
    expect(problems).toEqual([]);
  });
});

describe("a data folder of version 1", () => {
  function sample() {
    const home = scratchFolder();
    fs.cpSync(join(import.meta.dirname, "samples/home-v1"), home, { recursive: true });
    return home;
  }

  test("opens with its holds and its summary", async () => {
    const store = new FileStore(sample());
    const { summaries, problems } = await store.list();
    expect(problems).toEqual([]);
    const { game, holds } = await openGame(store, summaries[0].id);
    expect(game.state).toMatchObject({ rules: "free", round: 2, rollsLeft: 2 });
    expect(holds).toEqual({ at: game.length, held: [0, 3] });
  });

  test("is played on by appending alone, even with an entry that is new in version 2", async () => {
    const home = sample();
    const store = new FileStore(home);
    const [id] = store.ids();
    const before = fs.readFileSync(store.pathOf(id), "utf8");
    const { game } = await openGame(store, id);
    const { game: renamed, entry } = game.rename(0, "Anna");
    expect(await store.append(game.length, [entry], summarize(renamed))).toBe(true);
    expect(fs.readFileSync(store.pathOf(id), "utf8").slice(0, before.length)).toBe(before);
    expect((await openGame(new FileStore(home), id)).game.toRecord()).toEqual(renamed.toRecord());
  });
});

test("a game of 30,000 entries that was added in one line opens again", async () => {
  let game = newGame("yahtzee", { players: ["Ann"] }).after({ type: "roll", keep: [] });
  while (game.length < 30_000) game = game.after({ type: "score", category: "chance" }).undo().game;
  const home = scratchFolder();
  await new FileStore(home).add(game.toRecord(), summarize(game));
  const opened = await openGame(new FileStore(home), game.header.meta.id);
  expect(opened.game.length).toBe(game.length);
});
