import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { importGame } from "@rattlecup/client/storage";
import { loadGame, seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { advance, stock } from "./support/games.ts";

const SAMPLE = readFileSync(join(import.meta.dirname, "online/samples/yahtzee-v1.json"), "utf8");

async function storedSample() {
  const home = scratchFolder();
  const store = new FileStore(home);
  const { game } = await importGame(store, loadGame(SAMPLE));
  const { id } = game.header.meta;
  writeFileSync(join(home, "game.json"), SAMPLE);
  return { home, game, id, journal: store.pathOf(id) };
}

test.each(["review", "verify"])("%s takes a journal or an id, like a file", async (command) => {
  const { home, id, journal } = await storedSample();
  const ofFile = rattlecup([command, "game.json"], { home });
  expect(ofFile.status).toBe(0);
  expect(rattlecup([command, journal])).toEqual(ofFile);
  expect(rattlecup([command, id.slice(0, 5)], { home })).toEqual(ofFile);
  writeFileSync(join(home, id), "a file comes first");
  expect(rattlecup([command, id], { home }).stderr).toContain("not a Rattlecup game");
});

test("a journal is imported on another computer, unless it was cut short", async () => {
  const { game, journal } = await storedSample();
  const [home, text] = [scratchFolder(), readFileSync(journal, "utf8")];
  writeFileSync(join(home, "cut.jsonl"), text.slice(0, -9));
  writeFileSync(join(home, "copy.txt"), `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
  expect(rattlecup(["import", "cut.jsonl", journal, "copy.txt"], { home })).toEqual({
    status: 1,
    stdout: expect.stringMatching(/^Added Yahtzee.*\nAlready here/),
    stderr: "cut.jsonl: This game is damaged: it was cut short after move 0.\n",
  });
  const exported = rattlecup(["export", "-o", "-"], { home }).stdout;
  expect(loadGame(exported).toRecord()).toEqual(game.toRecord());
});

test.each(["export", "resume", "review"])("%s ID gives only that game's fault", async (command) => {
  const home = scratchFolder();
  await stock(home, advance(newGame("bunco", { players: ["Ann"] }, { dice: seededDice("a") })));
  for (const id of ["spoilt", "torn"]) writeFileSync(join(home, `games/${id}.jsonl`), "x");
  expect(rattlecup([command, "spo"], { home })).toEqual({
    status: 1,
    stdout: "",
    stderr: `${join(home, "games/spoilt.jsonl")}: This game is damaged: its first line can't be read.\n`,
  });
});

test("history --json is one value, with no games or with one that can't be read", async () => {
  const home = scratchFolder();
  const history = () => rattlecup(["history", "--json"], { home });
  expect(history()).toEqual({ status: 0, stdout: '{"games":[]}\n', stderr: "" });

  const over = advance(newGame("bunco", { players: ["Ann"] }));
  const begun = newGame("yahtzee", { players: ["Bo"] });
  await stock(home, over, begun);
  writeFileSync(join(home, "games/spoilt.jsonl"), "x");
  const { status, stdout, stderr } = history();
  expect([status, stderr]).toEqual([0, expect.stringContaining("spoilt.jsonl")]);
  expect(JSON.parse(stdout).games).toMatchObject([
    { id: begun.header.meta.id, kind: "yahtzee", isOver: false, round: 1 },
    {
      id: over.header.meta.id,
      kind: "bunco",
      isOver: true,
      updatedAt: "1970-01-01T00:00:01.000Z",
      players: [{ name: "Ann", total: over.standings()[0].total, place: 1 }],
    },
  ]);
});
