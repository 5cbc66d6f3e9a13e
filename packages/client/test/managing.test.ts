import { scriptedDice } from "@rattlecup/engine";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeTurnsSince } from "../src/games/bunco/index.ts";
import { latestTurns, turnsSince } from "../src/games/yahtzee/index.ts";
import { LocalMatch, newGame, setNames, setupAfter } from "../src/match/index.ts";
import {
  deleteGame,
  figuresByPlayer,
  gamesToContinue,
  idOf,
  openGame,
  resultsOf,
  summarize,
} from "../src/storage/index.ts";
import { graphemesOf, shortNames } from "../src/text/index.ts";
import { memoryStore } from "./memory-store.ts";

const ROLL = { type: "roll", keep: [] };
const CHANCE = { type: "score", category: "chance" };

async function sit(options) {
  const match = new LocalMatch(options);
  onTestFinished(match.start());
  await match.settled();
  return match;
}

/** A full score pad. A player called Ace has the upper bonus and a Yahtzee, and the rest neither. */
function fullPad(players, meta = {}) {
  let game = newGame("scorepad", { players, rules: "none" }, { meta });
  while (!game.isOver) {
    const { round, player } = game.state;
    const dice = players[player] === "Ace" ? Array(5).fill(Math.min(round, 6)) : [1, 1, 2, 2, 4];
    game = game.after({ type: "score", category: CATEGORIES[round - 1], dice });
  }
  return game;
}

it("a second window doesn't bring a deleted game back, and saves again if that is undone", async () => {
  const store = memoryStore();
  const game = newGame("yahtzee", { players: ["Ann"] });
  const match = await sit({ game, store: store.anotherCopy() });
  const putBack = await deleteGame(store, summarize(game));
  match.play(ROLL);
  match.toggleHold(0);
  await match.settled();
  expect([store.games.size, match.getView().notice]).toEqual([
    0,
    expect.stringContaining("deleted"),
  ]);

  await putBack();
  await match.settled();
  expect(match.getView().notice).toBeUndefined();
  expect((await openGame(store, idOf(game))).game.length).toBe(1);
});

it("a window with a deleted game adds no move to another copy that takes its id", async () => {
  const store = memoryStore();
  const rolled = newGame("yahtzee", { players: ["Ann"] }).after(ROLL);
  const match = await sit({ game: rolled, store: store.anotherCopy() });
  match.play(CHANCE);
  await match.settled();
  await store.remove([idOf(rolled)]);
  await match.settled();
  const other = rolled.after({ type: "score", category: "ones" });
  await store.add(other.toRecord(), summarize(other));
  match.play(ROLL);
  await match.settled();
  expect(match.getView().notice).toContain("deleted");
  expect((await openGame(store, idOf(other))).game.entries()).toEqual(other.entries());
});

it("held dice that could not be stored stay held, and are stored once they can be", async () => {
  const store = memoryStore();
  const game = newGame("yahtzee", { players: ["Ann"] });
  const own = store.anotherCopy();
  let look: () => void;
  const watch = (_id, listener) => {
    look = listener;
    return () => undefined;
  };
  const saveHolds = vi.fn().mockRejectedValue(new Error("The disk is full."));
  const match = await sit({ game, store: { ...own, watch, saveHolds } });
  match.play(ROLL);
  match.toggleHold(0);
  look();
  await match.settled();
  expect(match.getView()).toMatchObject({ held: [0], notice: expect.stringContaining("full") });

  saveHolds.mockImplementation(own.saveHolds);
  look();
  await match.settled();
  expect(match.getView().notice).toBeUndefined();
  expect((await store.read(idOf(game))).holds).toEqual({ at: 1, held: [0] });
});

it("a game that is given up leaves Continue and the figures, and can be taken up again", async () => {
  const store = memoryStore();
  const match = await sit({ game: newGame("bunco", { players: ["Ann"] }), store, wasSetUp: true });
  const listed = async () => {
    await match.settled();
    const { summaries } = await store.list();
    return [gamesToContinue(summaries).length, resultsOf(summaries, { kind: "bunco" }).length];
  };
  expect(await listed()).toEqual([1, 0]);
  match.giveUp();
  expect(await listed()).toEqual([0, 0]);
  match.undo();
  expect(await listed()).toEqual([1, 0]);
});

it("Continue offers what was last set up or played, and not what was only looked at", () => {
  const game = (id, updatedAt, more) => ({ id, kind: "yahtzee", updatedAt, length: 0, ...more });
  const games = [
    game("replaced", 1, { wasSetUp: true }),
    game("played", 2, { length: 5 }),
    game("set up", 3, { wasSetUp: true }),
    game("looked at", 4),
  ];
  expect(gamesToContinue(games).map(({ id }) => id)).toEqual(["set up", "played"]);
});

it("a new name keeps the holds, and playing again passes the start on", async () => {
  const game = newGame("yahtzee", { players: ["Ann", "Bo", "Cy"], rules: "free" });
  const match = await sit({ game, store: memoryStore() });
  match.play(ROLL);
  match.toggleHold(3);
  match.rename(0, "Anne");
  expect(match.getView().held).toEqual([3]);
  const players = ["Bo", "Cy", "Anne"].map((name) => ({ name }));
  expect(setupAfter(match.getView().game)).toEqual({ players, rules: "free" });
});

it("names change all together or not at all, in any order", () => {
  const names = fc.array(fc.constantFrom("Ann", "Bo", "Cy", "Di", "Ed", "BO"), {
    minLength: 3,
    maxLength: 5,
  });
  const players = ["Ann", "Bo", "Cy"];
  const property = fc.property(names, (wanted) => {
    const match = new LocalMatch({ game: newGame("scorepad", { players }), store: memoryStore() });
    const refusal = setNames(match, wanted);
    const { game } = match.getView();
    if (new Set(wanted.map((name) => name.toLowerCase())).size === wanted.length) {
      expect([refusal, game.state.players]).toEqual([undefined, wanted.map((name) => ({ name }))]);
    } else expect([refusal.code, game.length]).toEqual(["bad-name", 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 300, examples: [[["Bo", "Cy", "Ann"]]] });
});

it("held dice outlast giving up and carrying on, at the game or from the history", async () => {
  const store = memoryStore();
  const match = await sit({ game: newGame("yahtzee", { players: ["Ann"] }), store });
  match.play(ROLL);
  match.toggleHold(3);
  match.giveUp();
  match.undo();
  await match.settled();
  expect(match.getView().held).toEqual([3]);

  const { game, holds } = await openGame(store, idOf(match.getView().game));
  const heldIn = (game) => new LocalMatch({ game, holds, store }).getView().held;
  const carriedOn = game.giveUp().game.undo().game;
  expect(heldIn(carriedOn)).toEqual([3]);
  expect(heldIn(carriedOn.after(ROLL))).toEqual([]);
});

it("a computer leaves four seconds to take a box back", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const game = newGame("yahtzee", { players: ["Ann", { name: "Pip", bot: "easy" }] });
  const match = await sit({ game, store: memoryStore(), coach: { botMove: () => CHANCE } });
  match.play(ROLL);
  match.play(CHANCE);
  await vi.advanceTimersByTimeAsync(3900);
  expect(match.getView().canUndo).toBe(true);
  await vi.advanceTimersByTimeAsync(200);
  expect(match.getView().game.state.dice).toHaveLength(5);
});

it("tells what each of the others did since the mover's last turn", () => {
  const players = ["Ann", "Bo", "Cy"];
  let game = newGame(
    "yahtzee",
    { players },
    { dice: scriptedDice(Array(4).fill([1, 2, 2, 4, 6]).flat()) },
  );
  for (const category of ["ones", "twos", "yahtzee", "sixes"]) {
    game = game.after(ROLL).after({ type: "score", category });
  }
  expect(turnsSince(game)).toMatchObject([
    { name: "Cy", words: "0 in Yahtzee" },
    { name: "Ann", words: "6 in Sixes" },
  ]);
  let bunco = newGame(
    "bunco",
    { players },
    { dice: scriptedDice([2, 3, 4, 1, 1, 4, 2, 3, 4, 2, 3, 4]) },
  );
  while (bunco.state.round === 1) bunco = bunco.after({ type: "roll" });
  expect(describeTurnsSince(bunco.state)).toBe("Latest turns: Bo 2, Cy 0.");
});

it("each player has their own figures, and a day has one result", () => {
  const daily = { daily: "2027-01-01" };
  const games = [
    fullPad(["Ace", "Bo"]),
    fullPad(["b\u043e", "Cy"]),
    fullPad(["Bo"], daily),
    fullPad(["Bo"], daily),
  ];
  const summaries = games.map((game, startedAt) => ({ ...summarize(game), startedAt }));
  expect(figuresByPlayer(summaries, { kind: "scorepad", rules: "none" })).toMatchObject([
    {
      name: "Bo",
      games: 3,
      best: 20,
      average: 20,
      contests: { length: 2 },
      leftOut: 1,
      wins: 1,
      upperBonus: 0,
      yahtzee: 0,
    },
    { name: "Ace", games: 1, contests: { length: 1 }, wins: 1, upperBonus: 1, yahtzee: 1 },
    { name: "Cy", games: 1, wins: 1 },
  ]);
});

it("shortened names fit and differ", () => {
  expect(shortNames(["Grandma", "Grandpa", "Al", "Roberta"], 4)).toEqual([
    "G…ma",
    "G…pa",
    "Al",
    "Rob…",
  ]);
  expect(shortNames(["Mary Smith", "Mary Jones"], 6)).toEqual(["Mary…S", "Mary…J"]);
  const name = fc.string({ unit: fc.constantFrom("a", "b", "👍🏽"), minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(
      fc.uniqueArray(name, { maxLength: 8 }),
      fc.integer({ min: 3, max: 8 }),
      (names, width) => {
        const labels = shortNames(names, width);
        expect(new Set(labels).size).toBe(names.length);
        expect(labels.filter((label) => graphemesOf(label).length > width)).toEqual([]);
      },
    ),
    { seed: 1 },
  );
});

it("takes no box of a given card for someone's turn", () => {
  const game = newGame("yahtzee", { players: ["Ann", "Bo"], card: { boxes: { ones: 3 } } });
  expect(latestTurns(game)).toEqual([]);
  const later = game.after(ROLL).after({ type: "score", category: "chance" });
  expect(latestTurns(later)).toMatchObject([{ name: "Ann", category: "chance" }]);
});
