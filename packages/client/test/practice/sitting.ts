import { readFileSync } from "node:fs";
import { seededDice } from "@rattlecup/engine";
import { newGame } from "../../src/match/new-game.ts";
import { Practice } from "../../src/practice/index.ts";
import { summarize } from "../../src/storage/summary.ts";
import { coach, finishedBy } from "../coach/nearby-coach.ts";
import { memorySettings } from "../memory-settings.ts";
import { memoryStore } from "../memory-store.ts";

/** The frozen sample of a version of the progress. */
export const sample = (version) =>
  JSON.parse(
    readFileSync(new URL(`../samples/practice-v${version}.json`, import.meta.url), "utf8"),
  );

/** An hour, by the player's clock, of a day in March 2026. Later days run on into April. */
export const march = (day, hour = 12) => new Date(2026, 2, day, hour).getTime();

/** A game that the easy computer has played for everyone. */
export const played = (players, seed, setup = {}) =>
  finishedBy("easy", newGame("yahtzee", { players, ...setup }, { dice: seededDice(seed) }));

/** A device that has these games. */
export async function deviceWith(...games) {
  const store = memoryStore();
  for (const game of games) await store.add(game.toRecord(), summarize(game));
  const { settings, values, store: settingsStore } = memorySettings();
  return { coach, store, settings, values, settingsStore };
}

/** Opens practice on a device. */
export async function sitting(device, { now = march(1), ...choice } = {}) {
  const practice = new Practice(device, () => now);
  await practice.start(choice);
  return practice;
}

/** Makes the best move or the worst, goes on, and returns the view of the graded answer. */
export async function answer(practice, isRight) {
  const { position, variant } = practice.getView().puzzle;
  const option = (await coach.explain(position, variant)).at(isRight ? 0 : -1);
  for (const die of option.positions ?? []) practice.toggleHold(die);
  if (option.score) practice.score(option.score);
  else practice.roll();
  const graded = practice.getView();
  await practice.next();
  return graded;
}
