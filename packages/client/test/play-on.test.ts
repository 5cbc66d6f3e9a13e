import { loadGame, saveGame, seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { newDailyGame } from "../src/games/yahtzee/index.ts";
import { newGame, playOn } from "../src/match/index.ts";
import { gamesToStudy } from "../src/practice/mistakes.ts";
import { bestBefore, marksAgainst, summarize } from "../src/storage/index.ts";

function finish(start) {
  let game = start;
  while (!game.isOver) game = game.after(game.legalMoves()[0]);
  return game;
}

const seeded = (players, meta = {}) =>
  newGame("yahtzee", { players }, { dice: seededDice("a"), meta });

test("a game is played on with the same players and entries, and dice of its own", () => {
  const original = finish(seeded(["Ann", { name: "Pip", bot: "expert" }]));
  const game = playOn(original, 9);
  expect(game.entries()).toEqual(original.entries().slice(0, 9));
  expect(game.header).toMatchObject({ config: original.header.config, dice: { kind: "secure" } });
  expect(game.header.meta.id).not.toBe(original.header.meta.id);
  expect(loadGame(saveGame(finish(game))).header.meta.playedOn).toEqual({
    game: original.header.meta.id,
    entry: 9,
  });
});

test("it keeps the latest names and a stand-in's earlier moves, but no resignation", () => {
  const original = finish(seeded(["Ann", "Bo"], { computerMoves: [2, 3, 10], resigned: [1] }));
  const { state, header } = playOn(original.rename(0, "Anna").game, 9);
  expect(state.players).toEqual([{ name: "Anna" }, { name: "Bo" }]);
  expect([header.meta.computerMoves, header.meta.resigned]).toEqual([[2, 3], undefined]);
});

test("it is not the daily game, and has no personal best to beat", async () => {
  const daily = finish(newDailyGame("2026-03-16"));
  const game = finish(playOn(daily, 1));
  expect(game.header.meta.daily).toBeUndefined();
  const store = { list: async () => ({ summaries: [summarize(daily)] }) };
  expect(await bestBefore(store, game, "You")).toBeUndefined();
  expect(marksAgainst(summarize(game))).toEqual(["Played on"]);
});

test("it sets no best for later games, and is no source of practice", async () => {
  const summaries = [summarize(finish(playOn(finish(seeded(["Ann"])), 1)))];
  const store = { list: async () => ({ summaries }) };
  expect(await bestBefore(store, seeded(["Ann"]), "Ann")).toBeUndefined();
  expect(gamesToStudy({ summaries, problems: [] })).toEqual([]);
});

test("an expert takes a bot's seat under a name of its own, whatever anyone was called", () => {
  const start = seeded(["Pip", { name: "mine", bot: "custom" }]);
  const original = finish(start.rename(0, "Ann").game.rename(1, "mine 2").game);
  expect(playOn(original, 1).state.players).toEqual([
    { name: "Ann" },
    { name: "Pip", bot: "expert" },
  ]);
});
