import { seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { backfill, Coach } from "../../src/coach/index.ts";
import { newGame } from "../../src/match/index.ts";
import { summarize } from "../../src/storage/index.ts";
import { memoryStore } from "../memory-store.ts";
import { coach, finishedBy } from "./nearby-coach.ts";

const games = await Promise.all(
  ["a", "b"].map((id) =>
    finishedBy("easy", newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice(id) })),
  ),
);
const upToDate = games.map((game) => summarize(game, 5));
const complete = await Promise.all(
  upToDate.map(async (summary, index) => {
    const [{ lost }] = (await coach.review(games[index], { averageOnly: true })).players;
    return { ...summary, players: [{ ...summary.players[0], lost }] };
  }),
);

/** A store of the games, with summaries as the first release wrote them. */
async function oldStore() {
  const store = memoryStore();
  for (const [index, summary] of upToDate.entries()) {
    const players = summary.players.map(({ feats, boxes, ...player }) => player);
    await store.add(games[index].toRecord(), { ...summary, version: undefined, players });
  }
  return store;
}

async function steps(options) {
  const yielded = [];
  const { summaries } = await options.store.list();
  for await (const step of backfill(summaries, options)) yielded.push(step);
  return yielded;
}

test("brings summaries up to date and then adds the points lost, once", async () => {
  const store = await oldStore();
  expect(await steps({ store, coach })).toEqual([upToDate, complete]);
  expect((await store.list()).summaries).toEqual(complete);
  expect(await steps({ store, coach })).toEqual([]);
});

test("passes over a damaged game, and needs no store that can be written", async () => {
  const store = await oldStore();
  const [damaged] = (await store.list()).summaries;
  store.games.get(damaged.id).entries.push("nonsense");
  store.failure = "It is read-only.";
  expect((await steps({ store, coach })).at(-1)).toEqual([damaged, complete[1]]);
});

test("tries only once to start a coach that fails", async () => {
  let starts = 0;
  const broken = new Coach(() => {
    starts++;
    throw new Error("There is no worker.");
  });
  expect(await steps({ store: await oldStore(), coach: broken })).toEqual([upToDate]);
  expect(starts).toBe(1);
});

test("does nothing once it is aborted", async () => {
  expect(await steps({ store: await oldStore(), coach, signal: AbortSignal.abort() })).toEqual([]);
});
