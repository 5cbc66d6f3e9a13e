import { scriptedDice, seededDice } from "@rattlecup/engine";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { LocalMatch } from "../src/match/local-match.ts";
import { newGame } from "../src/match/new-game.ts";
import { openGame } from "../src/storage/open.ts";
import { memoryStore } from "./memory-store.ts";

const ID = "game";
const roll = (...keep) => ({ type: "roll", keep });
const CHANCE = { type: "score", category: "chance" };
const yahtzee = (meta = {}) =>
  newGame("yahtzee", { players: ["Ann"] }, { meta: { id: ID, ...meta } });

let store = memoryStore();
beforeEach(() => {
  store = memoryStore();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

async function sit(options) {
  const match = new LocalMatch({ store, ...options });
  onTestFinished(match.start());
  await match.settled();
  return match;
}

const reopen = async (options) =>
  sit({ ...(await openGame(store, ID)), isStored: true, ...options });
const record = (match) => match.getView().game.toRecord();

describe("saving", () => {
  it("brings back the same dice, holds and rolls left", async () => {
    const match = await sit({ game: yahtzee() });
    match.play(roll());
    match.play(roll(0));
    for (const position of [0, 4, 2]) match.toggleHold(position);
    match.noteHint();
    await match.settled();
    const { game, held } = (await reopen()).getView();
    expect([game.state, game.hinted, held]).toEqual([match.getView().game.state, true, [2, 4]]);
  });

  it("keeps holds that were made before the store had caught up", async () => {
    const match = new LocalMatch({ store, game: yahtzee() });
    onTestFinished(match.start());
    match.play(roll());
    match.toggleHold(1);
    await match.settled();
    expect([match.getView().held, (await reopen()).getView().held]).toEqual([[1], [1]]);
  });

  it("plays on when the store fails, and catches up when it works again", async () => {
    store.failure = "The disk is full.";
    const match = await sit({ game: yahtzee() });
    expect(match.play(roll())).toBeUndefined();
    await match.settled();
    expect(match.getView().notice).toBe(
      "This game isn't being saved, but you can play on. The disk is full.",
    );
    store.failure = undefined;
    match.play(CHANCE);
    await match.settled();
    expect(match.getView().notice).toBeUndefined();
    expect(record(await reopen())).toEqual(record(match));
  });

  it("loses no later move when a write lands but reports a failure", async () => {
    const match = await sit({ game: yahtzee() });
    const { append } = store;
    vi.spyOn(store, "append").mockImplementationOnce(async (...args) => {
      await append(...args);
      throw new Error("It could not be synced.");
    });
    for (let rolls = 0; rolls < 2; rolls++) {
      match.play(roll());
      await match.settled();
    }
    expect([match.getView().game.length, match.getView().notice]).toEqual([2, undefined]);
    expect(record(await reopen())).toEqual(record(match));
  });

  it("stores the game again if the store was cleared", async () => {
    const match = await sit({ game: yahtzee() });
    match.play(roll());
    await match.settled();
    store.games.clear();
    match.play(CHANCE);
    await match.settled();
    expect(record(await reopen())).toEqual(record(match));
  });
});

describe("two copies", () => {
  it("follow each other's moves and holds", async () => {
    const first = await sit({ game: yahtzee() });
    const second = await reopen({ store: store.anotherCopy() });
    first.play(roll());
    first.toggleHold(3);
    await first.settled();
    await second.settled();
    expect(record(second)).toEqual(record(first));
    expect([second.getView().held, second.getView().notice]).toEqual([[3], undefined]);
  });

  it("agree on the roll that was stored first", async () => {
    const [first, second] = [await sit({ game: yahtzee() }), await reopen()];
    first.play(roll());
    await first.settled();
    second.play(roll());
    second.play(CHANCE);
    await second.settled();
    expect(record(second)).toEqual(record(first));
    expect(second.getView().notice).toContain("another window");
  });

  it("share a game that both began under one id", async () => {
    const first = await sit({ game: yahtzee() });
    first.play(roll());
    await first.settled();
    expect((await sit({ game: yahtzee() })).getView().game.state).toEqual(
      first.getView().game.state,
    );
  });
});

describe("holds and hints", () => {
  it("holds nothing before the first roll or after the last", async () => {
    const match = await sit({ game: yahtzee() });
    match.toggleHold(0);
    expect(match.getView().held).toEqual([]);
    for (let rolls = 0; rolls < 3; rolls++) match.play(roll());
    match.toggleHold(0);
    expect(match.getView().held).toEqual([]);
  });

  it("can't reopen a finished daily game", async () => {
    const match = await sit({ game: yahtzee({ daily: "2026-03-14" }) });
    while (!match.getView().game.isOver) match.play(match.getView().game.legalMoves().at(-1));
    expect([match.getView().canUndo, match.undo().code]).toEqual([false, "game-over"]);
  });

  it("gives no hints in a daily game", async () => {
    const match = await sit({ game: yahtzee({ daily: "2026-03-14" }) });
    expect([match.noteHint().message, match.getView().game.hinted]).toEqual([
      "The daily game has no hints.",
      false,
    ]);
  });
});

describe("computer turns", () => {
  const PIP = { name: "Pip", bot: "easy" };
  const bunco = (players, dice = seededDice("table")) => ({
    game: newGame("bunco", { players }, { dice }),
  });

  it("come at a pace that can be watched, and can't be taken over or undone", async () => {
    const match = await sit(bunco([PIP, "Ann"], scriptedDice([1, 1, 1])));
    expect(match.play({ type: "roll" }).code).toBe("not-your-turn");
    await vi.advanceTimersToNextTimerAsync();
    expect(match.getView().game.state.mustCall).toBe(true);
    await vi.runAllTimersAsync();
    expect(match.getView()).toMatchObject({ canAct: true, canUndo: false, game: { length: 2 } });
  });

  it("can be skipped up to the next person", async () => {
    const match = await sit(bunco([PIP, { ...PIP, name: "Dot" }, "Ann"]));
    match.skip();
    await vi.advanceTimersByTimeAsync(0);
    expect(match.getView()).toMatchObject({
      canAct: true,
      game: { state: { player: 2, round: 1 } },
    });
  });

  it("are skipped even if the key is held down", async () => {
    const match = await sit(bunco([PIP, { ...PIP, name: "Dot" }, "Ann"]));
    for (let presses = 0; presses < 500; presses++) await match.skip();
    expect(match.getView().canAct).toBe(true);
  });

  it("take in people's turns under auto-roll, calls included", async () => {
    const match = await sit(
      bunco(["Ann"], scriptedDice([1, 1, 1, ...Array(5).fill([1, 1, 1, 1, 1, 6]).flat(), 1, 1, 2])),
    );
    match.setAutoRoll(true);
    await vi.runAllTimersAsync();
    expect(match.getView().game.state).toMatchObject({ isOver: true, sheets: [{ buncos: 1 }] });
  });

  it("stop with the match", async () => {
    const match = new LocalMatch({ store, ...bunco([PIP]) });
    match.start()();
    await vi.runAllTimersAsync();
    expect(match.getView().game.length).toBe(0);
  });
});
