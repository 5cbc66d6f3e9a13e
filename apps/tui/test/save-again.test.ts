import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { openGame, summarize } from "@rattlecup/client/storage";
import { seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { scratchFolder } from "./support/command.ts";
import { advance, stock } from "./support/games.ts";

const fresh = (id = "g") =>
  newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("a"), meta: { id } });

/** A store that could not add these games, and whose folder is now free. */
async function afterFailing(...games) {
  const home = scratchFolder();
  const store = new FileStore(home);
  writeFileSync(join(home, "games"), "in the way");
  for (const game of games) {
    await expect(store.add(game.toRecord(), summarize(game))).rejects.toThrow();
  }
  store.saveAgain();
  expect(store.unsaved()).toHaveLength(games.length);
  rmSync(join(home, "games"));
  const entriesOf = async (id) => (await openGame(new FileStore(home), id)).game.entries();
  return { home, store, entriesOf };
}

test("every game that could not be saved is tried again", async () => {
  const [one, two] = [advance(fresh("one"), 3), advance(fresh("two"))];
  const { store, entriesOf } = await afterFailing(one, two);
  store.saveAgain();
  expect(store.unsaved()).toEqual([]);
  expect([await entriesOf("one"), await entriesOf("two")]).toEqual([one.entries(), two.entries()]);
});

test.each([0, 2, 3, 5])("it agrees with a copy that has stored %i moves", async (moves) => {
  const { home, store, entriesOf } = await afterFailing(advance(fresh(), 3));
  await stock(home, advance(fresh(), moves));
  store.saveAgain();
  expect(store.unsaved()).toEqual([]);
  expect(await entriesOf("g")).toEqual(advance(fresh(), Math.max(3, moves)).entries());
});

test("it leaves alone a game that went another way in another window", async () => {
  const { home, store, entriesOf } = await afterFailing(advance(fresh(), 3));
  const other = advance(fresh(), 1).after({ type: "score", category: "chance" });
  await stock(home, other);
  store.saveAgain();
  expect(store.unsaved()).toEqual(["It moved on in another window."]);
  expect(await entriesOf("g")).toEqual(other.entries());
});

test("held dice that could not be saved count, and are tried again", async () => {
  const home = scratchFolder();
  await stock(home, advance(fresh(), 1));
  const [store, holds, path] = [new FileStore(home), { at: 1, held: [0] }, "games/g.holds.json"];
  mkdirSync(join(home, path));
  await expect(store.saveHolds("g", holds)).rejects.toThrow();
  store.saveAgain();
  expect(store.unsaved()).toEqual(["The data folder can't be written: it is a folder."]);
  rmSync(join(home, path), { recursive: true });
  store.saveAgain();
  expect([store.unsaved(), (await store.read("g")).holds]).toEqual([[], holds]);
});

test("so does a room's finished game that could not replace its copy", async () => {
  const [home, game] = [scratchFolder(), advance(fresh())];
  const store = new FileStore(home);
  mkdirSync(store.pathOf("g"), { recursive: true });
  await expect(store.replace(game.toRecord(), summarize(game))).rejects.toThrow();
  expect(store.unsaved()).toHaveLength(1);
  rmSync(store.pathOf("g"), { recursive: true });
  await stock(home, advance(fresh(), 1));
  store.saveAgain();
  expect([store.unsaved(), (await openGame(store, "g")).game.isOver]).toEqual([[], true]);
});

test("so do moves whose game was put back to an earlier moment", async () => {
  const [home, game] = [scratchFolder(), advance(fresh(), 3)];
  await stock(home, advance(fresh(), 1));
  const store = new FileStore(home);
  expect(await store.append(2, game.entries(2), summarize(game))).toBe(false);
  expect(await store.add(game.toRecord(), summarize(game))).toBe(false);
  store.saveAgain();
  expect(store.unsaved()).toEqual(["Its saved copy was changed by something else."]);
});
