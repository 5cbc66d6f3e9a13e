import { seededDice } from "@rattlecup/engine";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { LocalMatch } from "../src/match/local-match.ts";
import { newGame } from "../src/match/new-game.ts";
import { importGame } from "../src/storage/files.ts";
import { openGame } from "../src/storage/open.ts";
import { memoryStore } from "./memory-store.ts";

const ROLL = { type: "roll", keep: [] };
const box = (category) => ({ type: "score", category });
const rolled = newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("a") }).after(ROLL);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function sit(game, store = memoryStore()) {
  const rescue = { keep: vi.fn(() => true), release: vi.fn() };
  const match = new LocalMatch({ game, store, rescue });
  onTestFinished(match.start());
  await match.settled();
  return { match, store, rescue };
}

const storedEntries = async (store) =>
  (await openGame(store, rolled.header.meta.id)).game.entries();

it("makes no rescue copy while the store works", async () => {
  const { match, rescue } = await sit(rolled);
  match.play(box("ones"));
  await match.settled();
  await vi.runAllTimersAsync();
  match.rescueUnwritten();
  expect(rescue.keep).not.toHaveBeenCalled();
});

it("keeps each move that fails, and releases the game only once it is stored", async () => {
  const { match, store, rescue } = await sit(rolled);
  rescue.release.mockClear();
  store.failure = "It is full.";
  match.toggleHold(2);
  await match.settled();
  expect(rescue.keep).toHaveBeenLastCalledWith(rolled, [2]);
  expect(rescue.release).not.toHaveBeenCalled();
  expect(match.getView().notice).toContain("It is full. This game is kept in a rescue copy");

  rescue.keep.mockReturnValue(false);
  match.play(box("ones"));
  await match.settled();
  expect(match.getView().notice).toContain("If you reload or leave, the latest moves are lost.");

  store.failure = undefined;
  match.play(ROLL);
  await match.settled();
  expect(rescue.release.mock.calls).toEqual([[match.getView().game]]);
});

it.each([
  [true, undefined],
  [false, expect.stringContaining("isn't answering")],
])("rescues a move whose write never ends (it could be kept: %s)", async (isKept, notice) => {
  const { match, store, rescue } = await sit(rolled);
  rescue.keep.mockReturnValue(isKept);
  store.append = () => new Promise(() => undefined);
  match.play(box("ones"));
  await vi.runAllTimersAsync();
  expect(rescue.keep).toHaveBeenCalledWith(match.getView().game, []);
  expect(match.getView().notice).toEqual(notice);
});

it("brings the store up to a rescued game", async () => {
  const store = memoryStore();
  await importGame(store, rolled);
  const rescued = rolled.after(box("ones")).after(ROLL);
  const { match } = await sit(rescued, store);
  expect(await storedEntries(store)).toEqual(rescued.entries());
  expect(match.getView().notice).toBeUndefined();
});

it("never mixes a rescued game with a stored one that went another way", async () => {
  const store = memoryStore();
  const stored = rolled.after(box("twos")).after(ROLL);
  await importGame(store, stored);
  const { match, rescue } = await sit(rolled.after(box("ones")), store);
  expect(await storedEntries(store)).toEqual(stored.entries());
  expect(match.getView().game.entries()).toEqual(stored.entries());
  expect(rescue.release.mock.lastCall[0].entries()).toEqual(stored.entries());
});

it("stores a rescued game once when two tabs do so together", async () => {
  const store = memoryStore();
  await importGame(store, rolled);
  const rescued = rolled.after(box("ones"));
  await Promise.all([store, store.anotherCopy()].map((tab) => importGame(tab, rescued)));
  expect(store.games.size).toBe(1);
});
