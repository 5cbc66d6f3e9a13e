import assert from "node:assert/strict";
import { seededDice } from "@rattlecup/engine";
import { newGame } from "../src/match/new-game.ts";
import { openGame } from "../src/storage/open.ts";
import type { GameStore } from "../src/storage/store.ts";
import { summarize } from "../src/storage/summary.ts";

/** What a test runner gives each case. */
interface Setting {
  /** Two copies of an app, with one empty store between them. */
  readonly store: GameStore;
  readonly other: GameStore;
  /** Asks again until the answer is true, and fails if it never is. */
  readonly until: (isDone: () => Promise<boolean>) => Promise<void>;
}

/** A game after so many moves. Two seeds give two ways for one game to go. */
function played(moves: number, { id = "g", seed = "a" } = {}) {
  const meta = { id, startedAt: "2027-01-01T00:00:00.000Z" };
  let game = newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice(seed), meta });
  while (game.length < moves) game = game.after(game.legalMoves()[0]);
  return game;
}

const summaryOf = (game) => summarize(game, 1000 + game.length);
const add = (store, game) => store.add(game.toRecord(), summaryOf(game));
const append = (store, at, game) => store.append(at, game.entries(at), summaryOf(game));

/** A store need not keep the fields that are undefined. */
function assertSame(actual, expected) {
  assert.deepEqual(JSON.parse(JSON.stringify(actual)), JSON.parse(JSON.stringify(expected)));
}

async function assertListed(store, ...summaries) {
  const listing = await store.list();
  const byId = listing.summaries.toSorted((a, b) => a.id.localeCompare(b.id));
  assertSame({ ...listing, summaries: byId }, { summaries, problems: [] });
  for (const summary of summaries) assertSame(await store.summaryOf(summary.id), summary);
  assert.equal(await store.summaryOf("unknown"), undefined);
}

/** The store has this game, whole, and no other. */
async function assertStored(store, game) {
  const { header, entries } = await store.read("g");
  assertSame({ ...header, entries }, game.toRecord());
  await assertListed(store, summaryOf(game));
}

/** One copy hears of the other's change until it stops watching. */
async function assertHeard({ store, other, until }: Setting, change) {
  await add(store, played(1));
  await store.saveHolds("g", { at: 1, held: [] });
  const heard = new Set();
  const stopFirst = await store.watch("g", () => heard.add("stopped"));
  const stopSecond = await store.watch("g", () => heard.add("watching"));
  try {
    await stopFirst();
    // A watch may take a moment to begin, so the changes go on until one is heard.
    await until(async () => {
      await change(other);
      return heard.has("watching");
    });
    assert.deepEqual([...heard], ["watching"]);
  } finally {
    await stopSecond();
  }
}

/** What every GameStore does, as cases by name that any test runner can run. */
export const STORE_CONTRACT: Record<string, (setting: Setting) => Promise<void>> = {
  async "replaces a game with a longer or a shorter one, but not once it is deleted"({
    store,
    other,
  }) {
    const replace = (game) => store.replace(game.toRecord(), summaryOf(game));
    await add(store, played(1));
    await append(other, 1, played(3));
    for (const game of [played(5, { seed: "b" }), played(2, { seed: "c" })]) {
      assert.equal(await replace(game), true);
      await assertStored(other, game);
    }
    await other.remove(["g"]);
    assert.equal(await replace(played(3)), false);
    await assertListed(store);
  },

  async "gives another copy the game that was added"({ store, other }) {
    assert.equal(await add(store, played(3)), true);
    await assertStored(other, played(3));
  },

  async "keeps the first game under an id that is taken"({ store, other }) {
    await add(store, played(1));
    for (const copy of [store, other]) {
      assert.equal(await add(copy, played(2, { seed: "b" })), false);
    }
    await assertStored(store, played(1));
  },

  async "appends from either copy, but only at the game's end"({ store, other }) {
    await add(store, played(0));
    assert.equal(await append(store, 0, played(2)), true);
    assert.equal(await append(other, 2, played(3)), true);
    for (const at of [0, 2, 4]) assert.equal(await append(store, at, played(6)), false);
    await assertStored(store, played(3));
  },

  async "takes all of one copy's entries in a race, and none of the other's"({ store, other }) {
    await add(store, played(0));
    const games = [played(3), played(5, { seed: "b" })];
    const won = await Promise.all([append(store, 0, games[0]), append(other, 0, games[1])]);
    assert.deepEqual(won.toSorted(), [false, true]);
    for (const copy of [store, other]) {
      const winner = games[won.indexOf(true)];
      assertSame((await copy.read("g")).entries, winner.entries());
      await assertListed(copy, summaryOf(winner));
    }
  },

  async "takes no entry of a write that fails, and then carries on"({ store, other }) {
    await add(store, played(1));
    const [sound, last] = played(3).entries(1);
    // JSON has no big integers, and IndexedDB takes no URL.
    const unstorable = { ...last, extra: [1n, new URL("about:blank")] };
    await assert.rejects(store.append(1, [sound, unstorable], summaryOf(played(3))));
    await assertStored(other, played(1));
    assert.equal(await append(store, 1, played(3)), true);
    await assertStored(other, played(3));
  },

  async "answers an empty append like any other, and loses nothing by it"({ store }) {
    await add(store, played(2));
    assert.equal(await append(store, 2, played(2)), true);
    assert.equal(await append(store, 1, played(1)), false);
    await assertStored(store, played(2));
  },

  async "reads from any entry on, however they were written"({ store, other }) {
    const game = played(6);
    await add(store, played(2));
    await append(store, 2, played(5));
    await append(store, 5, game);
    for (let from = 0; from <= 7; from++) {
      assertSame((await other.read("g", from)).entries, game.entries().slice(from));
    }
  },

  async "has nothing to read or append to for a missing game"({ store }) {
    assert.equal(await store.read("g"), undefined);
    assert.equal(await append(store, 0, played(1)), false);
    await assertListed(store);
  },

  async "keeps each game's latest holds"({ store, other }) {
    for (const id of ["g", "h"]) await add(store, played(1, { id }));
    await store.saveHolds("g", { at: 1, held: [0] });
    await store.saveHolds("g", { at: 1, held: [1, 3] });
    assertSame((await other.read("g", 1)).holds, { at: 1, held: [1, 3] });
    assert.equal((await other.read("h")).holds, undefined);
  },

  async "replaces one game's summary, and lists each game once"({ store, other }) {
    const games = ["g", "h"].map((id) => played(2, { id }));
    for (const game of games) await add(store, game);
    const [summary, untouched] = games.map(summaryOf);
    const reviewed = { ...summary, players: [{ ...summary.players[0], lost: 1.5 }] };
    await store.saveSummaries([reviewed]);
    await assertListed(other, reviewed, untouched);
  },

  async "lists a game as it stands, after a summary from before its latest move"({ store }) {
    await add(store, played(2));
    await store.saveSummaries([summaryOf(played(1))]);
    assert.deepEqual(
      (await store.list()).summaries.map(({ length }) => length),
      [2],
    );
  },

  async "makes no game of a summary or holds alone"({ store }) {
    await store.saveSummaries([summaryOf(played(4))]);
    await store.saveHolds("g", { at: 4, held: [0] });
    assert.equal(await store.read("g"), undefined);
    await assertListed(store);
    assert.equal(await add(store, played(1)), true);
    await assertStored(store, played(1));
  },

  async "deletes only the games named, and remembers it until they are added again"({
    store,
    other,
  }) {
    const kept = played(2, { id: "h" });
    for (const game of [played(3), kept]) await add(store, game);
    await store.saveHolds("g", { at: 3, held: [0] });
    await other.remove(["g", "unknown"]);
    assert.equal(await store.read("g"), undefined);
    assert.equal(await append(store, 3, played(4)), false);
    await assertListed(store, summaryOf(kept));
    const times = await Promise.all(["g", "h", "unknown"].map((id) => store.removedAt(id)));
    assert.deepEqual(
      times.map((time) => typeof time),
      ["number", "undefined", "undefined"],
    );

    await store.remove(["h"]);
    assert.equal(await add(store, played(1)), true);
    await assertStored(other, played(1));
    assert.equal((await other.read("g")).holds, undefined);
    assert.equal(await other.removedAt("g"), undefined);
  },

  async "keeps a game that has moved on since its deletion was decided"({ store, other }) {
    await add(store, played(3));
    await append(other, 3, played(4));
    await store.remove(["g"], 3);
    await assertStored(store, played(4));
    assert.equal(await store.removedAt("g"), undefined);
    await store.remove(["g"], 4);
    assert.equal(await other.read("g"), undefined);
  },

  async "plays on a game that was stored as version 1"({ store, other }) {
    const renamed = played(1).rename(0, "Anne").game;
    await store.add({ ...played(1).toRecord(), version: 1 }, summaryOf(played(1)));
    await append(other, 1, renamed);
    assertSame((await openGame(store, "g")).game.toRecord(), renamed.toRecord());
  },

  "tells a watcher of another copy's moves"(setting) {
    let game = played(1);
    return assertHeard(setting, (other) => {
      const at = game.length;
      // A box is filled and taken back, which can go on for ever.
      game = at % 2 ? game.after({ type: "score", category: "chance" }) : game.undo().game;
      return append(other, at, game);
    });
  },

  "tells a watcher of another copy's holds"(setting) {
    let changes = 0;
    return assertHeard(setting, (other) => other.saveHolds("g", { at: 1, held: [changes++ % 5] }));
  },
};
