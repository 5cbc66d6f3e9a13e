import { scriptedDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { askForHint } from "../../../src/coach/ask-for-hint.ts";
import { Coach } from "../../../src/coach/coach.ts";
import { canHint, followHint, whyNoHint } from "../../../src/games/yahtzee/hinting.ts";
import { LocalMatch } from "../../../src/match/local-match.ts";
import { newGame } from "../../../src/match/new-game.ts";
import { coach } from "../../coach/nearby-coach.ts";
import { memoryStore } from "../../memory-store.ts";

/** A match whose first player has rolled these dice, or has yet to roll. */
function matchAt(faces, { player = "Ann", meta = {} } = {}) {
  const start = newGame("yahtzee", { players: [player] }, { dice: scriptedDice(faces), meta });
  const game = faces.length > 0 ? start.after({ type: "roll", keep: [] }) : start;
  return new LocalMatch({ game, store: memoryStore(), coach });
}

const DICE = [6, 1, 6, 1, 6];
const DAILY = { meta: { daily: "2027-01-01" } };
const COMPUTER = { player: { name: "Pip", bot: "easy" } };
const ask = (match, { asked = coach, signal = undefined } = {}) =>
  askForHint({ coach: asked, store: memoryStore() }, match, match.getView().game.state, signal);
const bestMove = async (match) => (await ask(match)).best;

test("a hint can be had after a roll, and marks the game only if it arrives in time", async () => {
  const match = matchAt(DICE);
  expect([canHint(match.getView()), whyNoHint(match)]).toEqual([true, undefined]);
  const broken = new Coach(() => {
    throw new Error("No workers");
  });
  await expect(ask(match, { asked: broken })).rejects.toThrow("The coach couldn't start");
  await ask(match, { signal: AbortSignal.abort() });
  expect(match.getView().game.hinted).toBe(false);
  await ask(match);
  expect(match.getView().game.hinted).toBe(true);
});

test.each([
  ["before a roll", [], {}, "Roll first: there is nothing to choose yet."],
  ["in the daily game", DICE, DAILY, "The daily game has no hints."],
  ["in the daily game, even before a roll", [], DAILY, "The daily game has no hints."],
  ["for a computer", DICE, COMPUTER, "The computer is playing."],
  ["for a computer, even before its roll", [], COMPUTER, "The computer is playing."],
])("there is no hint %s, and the game stays unmarked", (_when, faces, options, reason) => {
  const match = matchAt(faces, options);
  expect(canHint(match.getView())).toBe(false);
  expect(whyNoHint(match).message).toBe(reason);
  expect(match.getView().game.hinted).toBe(false);
});

test("following a hint to roll holds just its dice, and rolls nothing", async () => {
  const match = matchAt(DICE);
  for (const position of [0, 1]) match.toggleHold(position);
  expect(followHint(match, await bestMove(match))).toBeUndefined();
  expect(match.getView()).toMatchObject({ held: [0, 2, 4], game: { state: { rollsLeft: 2 } } });
});

test("following a hint to score names the box, and fills nothing", async () => {
  const match = matchAt([1, 2, 3, 4, 5]);
  match.toggleHold(3);
  expect(followHint(match, await bestMove(match))).toBe("largeStraight");
  expect(match.getView()).toMatchObject({ held: [3], game: { state: { round: 1 } } });
});
