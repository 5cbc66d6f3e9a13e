import { readFileSync } from "node:fs";
import {
  fairDice,
  loadGame,
  restoreGame,
  saveGame,
  seededDice,
  startGame,
} from "@rattlecup/engine";
import { describe, expect, it } from "vitest";
import { newGame } from "../src/match/new-game.ts";
import { importGame } from "../src/storage/files.ts";
import { gamesToContinue, resultsOf, unfinishedGames } from "../src/storage/history.ts";
import { openGame } from "../src/storage/open.ts";
import { summarize } from "../src/storage/summary.ts";
import { asSecure } from "./fair-dice.ts";
import { memoryStore } from "./memory-store.ts";

const ROLL = { type: "roll", keep: [] };
const box = (category) => ({ type: "score", category });

describe("importing", () => {
  const rolled = newGame("yahtzee", { players: ["Ann"] }).after(ROLL);

  async function outcomes(...games) {
    const store = memoryStore();
    const results = [];
    for (const game of games) results.push((await importGame(store, game)).outcome);
    return [...results, store.games.size];
  }

  it("extends a game, and never shortens it", async () => {
    expect(await outcomes(rolled, rolled.after(box("ones")), rolled)).toEqual([
      "added",
      "updated",
      "already-here",
      1,
    ]);
  });

  it("keeps a copy that went another way beside the first, once", async () => {
    const other = rolled.after(box("twos"));
    expect(await outcomes(rolled.after(box("ones")), other, other)).toEqual([
      "added",
      "added",
      "already-here",
      2,
    ]);
  });

  it("has two ways of a game after any number of round trips, however far each goes", async () => {
    const stores = [memoryStore(), memoryStore()];
    let ways = [rolled.after(box("ones")), rolled.after(box("twos"))];
    for (let trip = 0; trip < 3; trip++) {
      for (const [n, way] of ways.entries()) await importGame(stores[n], way);
      for (const [from, to] of [stores, stores.toReversed()])
        for (const id of from.games.keys()) await importGame(to, (await openGame(from, id)).game);
      ways = ways.map((way) => way.after(way.legalMoves()[0]));
    }
    for (const { games } of stores)
      expect([...games.values()].map(({ entries }) => entries.length)).toEqual([4, 4]);
  });

  it("keeps the other way of a game with the longest id once, as it goes on", async () => {
    const meta = { id: "x".repeat(64) };
    const start = newGame("yahtzee", { players: ["Ann"] }, { meta }).after(ROLL);
    const other = start.after(box("twos"));
    expect((await outcomes(start.after(box("ones")), other, other.after(ROLL))).at(-1)).toBe(2);
  });

  it("puts a daily game that was played in the place of one that was only opened", async () => {
    const [blank, played] = ["2026-03-14T08:00:00Z", "2026-03-14T09:00:00Z"].map((startedAt) =>
      newGame("yahtzee", { players: ["Ann"] }, { meta: { id: "daily-2026-03-14", startedAt } }),
    );
    expect(await outcomes(blank, played.after(ROLL))).toEqual(["added", "added", 1]);
  });

  it("knows a game with no id when it sees it again", async () => {
    const game = startGame("yahtzee", { players: ["Ann"] }).after(ROLL);
    expect(await outcomes(game, game)).toEqual(["added", "already-here", 1]);
  });

  it("knows a game with no id that an earlier release imported", async () => {
    const file = readFileSync(new URL("samples/no-id-v1.json", import.meta.url), "utf8");
    const store = memoryStore();
    const game = loadGame(file);
    await importGame(
      store,
      restoreGame({ ...game.toRecord(), meta: { id: "c60bb9cd2aac83516f36eed8" } }),
    );
    expect((await importGame(store, game)).outcome).toBe("already-here");
  });

  it("gives back the same file", async () => {
    expect(saveGame((await importGame(memoryStore(), rolled)).game)).toBe(saveGame(rolled));
  });

  it("keeps an unfinished online game, but never offers to continue it", async () => {
    const game = startGame("bunco", { players: ["Ann"] }, { dice: fairDice("00".repeat(32)) });
    const store = memoryStore();
    expect((await importGame(store, game.after({ type: "roll" }))).outcome).toBe("added");
    expect(gamesToContinue((await store.list()).summaries)).toEqual([]);
  });
});

describe("history", () => {
  function finished(players, seed) {
    let game = newGame("bunco", { players }, { dice: asSecure(seededDice(seed)) });
    while (!game.isOver) game = game.after(game.legalMoves()[0]);
    return summarize(game);
  }

  it("counts the people who played here, in finished games of one kind", () => {
    const summaries = [
      finished(["Ann", { name: "Pip", bot: "easy" }], "a"),
      { ...finished(["Far", "Bo"], "b"), seat: 1 },
      summarize(newGame("bunco", { players: ["Cy"] })),
    ];
    const results = resultsOf(summaries, { kind: "bunco" });
    expect(results.map(({ player }) => player.name).sort()).toEqual(["Ann", "Bo"]);
    expect(resultsOf(summaries, { kind: "yahtzee" })).toEqual([]);
  });

  it("marks a night as real dice, even if a seed drew its seats", () => {
    const diceOf = (realDice) =>
      summarize(newGame("night", { players: [..."ABCD"], realDice }, { dice: seededDice("a") }))
        .dice;
    expect([true, false].map(diceOf)).toEqual(["real", "seeded"]);
  });

  it("offers the game that was played last first", () => {
    const summaries = [5, 9, 7].map((time) =>
      summarize(newGame("bunco", { players: ["Ann"] }), time),
    );
    expect(unfinishedGames(summaries).map(({ updatedAt }) => updatedAt)).toEqual([9, 7, 5]);
  });
});
