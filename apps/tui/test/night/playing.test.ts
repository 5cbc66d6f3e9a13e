import {
  describePlace,
  describeRoll,
  fillTables,
  nextMove,
  personsMove,
} from "@rattlecup/client/games/night";
import { nextSeating, tablesOf } from "@rattlecup/engine/night";
import { expect, test } from "vitest";
import { KEY } from "../support/screen.ts";
import { HUNDRED, openNight, seated } from "./nights.ts";

const played = (names = ["Ann"], tables = 3) =>
  seated({ players: fillTables(names, tables), sets: 1 });
const tableOf = ({ state }) => tablesOf(state).find(({ seats }) => seats.includes(0));
const isMyRoll = (game) => game.legalMoves().length === 1 && personsMove(game)?.type === "roll";
const isBetween = (game) => nextSeating(game.state) !== undefined;

/** The night at the first moment when something holds. */
function until(start, holds) {
  let game = start;
  while (!holds(game)) game = game.after(nextMove(game));
  return game;
}

test("Space skips to my turn and then rolls my dice, beside the other tables' scores", async () => {
  const game = played();
  const screen = await openNight(game);
  expect(await screen.press(KEY.space)).toMatch(/Roll for 1s[\s\S]*\d – \d[\s\S]*\d – \d/);
  await screen.see("Ann's turn. Press Space to roll.");
  const mine = until(game, isMyRoll);
  const rolled = mine.after(nextMove(mine));
  expect(await screen.press(KEY.space)).toContain(describeRoll(rolled.state, tableOf(rolled)));
});

test("after the bell it says where I sit next, and only Enter goes on", async () => {
  const game = until(played(), isBetween);
  const screen = await openNight(game);
  const frame = await screen.see(describePlace(game.state, nextSeating(game.state), 0));
  expect(frame).toContain("The bell has rung. Press Enter to start round 2.");
  expect(await screen.press(KEY.space, KEY.space)).toContain("Roll for 1s");
  expect(await screen.press(KEY.tab)).toContain("the seats for the next round");
  expect(await screen.press(KEY.enter)).toMatch(/Roll for 2s[\s\S]*Other tables/);
});

test("the bell is shown while tables finish their turns, and a Bunco is cheered", async () => {
  const isRinging = (game) =>
    game.state.rounds.at(-1).bellRung &&
    !isBetween(game) &&
    tableOf(game).lastRoll.kind !== "bunco";
  const ringing = await openNight(until(played(HUNDRED.slice(0, 12)), isRinging), {
    isScreenReader: true,
  });
  expect(ringing.frame()).toContain("The bell has rung: the tables finish their turns.");
  const bunco = until(played(["Ann"], 1), (game) => tableOf(game).lastRoll?.kind === "bunco");
  expect((await openNight(bunco)).frame()).toMatch(/Bunco! 21 points[\s\S]*█▀▄ █ █ █▄ █/);
});

test("auto-roll rolls for me until it is stopped", async () => {
  const game = until(played(), isMyRoll);
  const screen = await openNight(game);
  expect(await screen.press("a")).toContain("Auto-roll is on.");
  await screen.see("Ann rolled");
  expect(await screen.press("a")).toContain("a auto-roll");
});

test("the last round leads to the awards, my own sheet and another night", async () => {
  const game = until(played(), (game) => game.legalMoves()[0].type === "end");
  const screen = await openNight(game);
  expect(screen.frame()).not.toContain("finish their turns");
  const frame = await screen.press(KEY.enter);
  expect(frame).toMatch(RegExp(`Game over[\\s\\S]*Ann: ${game.state.sheets[0].wins} win`));
  await screen.press("p");
  await screen.see("Roll for 1s");
});

test("a hundred people with long and wide names fit, during a round and after it", async () => {
  const between = until(played(HUNDRED), isBetween);
  const screen = await openNight(between);
  await screen.see("Tab shows everyone");
  await screen.press(KEY.enter);
  for (let roll = 0; roll < 3; roll++) await screen.press(KEY.space);
  expect(await screen.press(KEY.up)).toMatch(/turn.*Press Space to roll[\s\S]*22–24 of 24/);
});
