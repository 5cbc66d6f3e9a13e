import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { summarize } from "@rattlecup/client/storage";
import { expect, test } from "vitest";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { FileLedger } from "../src/platform/storage/ledger.ts";
import { scratchFolder } from "./support/command.ts";
import { advance, stock } from "./support/games.ts";

const game = advance(newGame("yahtzee", { players: ["Ann"] }, { meta: { id: "h" } }), 1);

function joinedFolder() {
  const home = scratchFolder();
  cpSync(join(import.meta.dirname, "samples/sync-v1"), home, { recursive: true });
  return { home, ledger: new FileLedger(home), store: new FileStore(home) };
}

test("the marks and notes of version 1 are read", async () => {
  const { ledger } = joinedFolder();
  expect([await ledger.unsent(), await ledger.noted()]).toEqual([["game_g"], ["game_g"]]);
  expect(await ledger.read("game_g")).toEqual({ had: { g: expect.any(String) }, deletions: {} });
  await ledger.unmark("game_g", await ledger.markOf("game_g"));
  expect(await ledger.unsent()).toEqual([]);
});

test("every change marks its game anew, and an earlier mark doesn't take that away", async () => {
  const { ledger, store } = joinedFolder();
  const next = advance(game, 1);
  for (const change of [
    () => store.add(game.toRecord(), summarize(game)),
    () => store.append(1, next.entries(1), summarize(next)),
    () => store.replace(game.toRecord(), summarize(game)),
    () => store.remove(["h"]),
  ]) {
    const earlier = (await ledger.markOf("game_h")) ?? "none";
    await change();
    await ledger.unmark("game_h", earlier);
    expect(await ledger.unsent()).toContain("game_h");
  }
});

test("a game is marked both before and after it is written", async () => {
  const { home, ledger } = joinedFolder();
  // This throws unless the mark is there, and then stands for a sync in another process.
  ledger.changing("h", () => rmSync(join(home, "sync/unsent/game_h")));
  expect(await ledger.unsent()).toEqual(["game_g", "game_h"]);
});

test("a mark that can't be written holds up no move, and has everything compared", async () => {
  const { home, ledger, store } = joinedFolder();
  await ledger.write("cursor", {});
  mkdirSync(join(home, "sync/unsent/game_h"));
  expect(await store.add(game.toRecord(), summarize(game))).toBe(true);
  expect(await ledger.read("cursor")).toBeUndefined();
});

test("a damaged note is missing", async () => {
  const { home, ledger } = joinedFolder();
  writeFileSync(join(home, "sync/notes/game_g.json"), "{");
  expect(await ledger.read("game_g")).toBeUndefined();
});

test("a terminal that has not joined writes no marks", async () => {
  const home = scratchFolder();
  await stock(home, game);
  expect(existsSync(join(home, "sync"))).toBe(false);
});
