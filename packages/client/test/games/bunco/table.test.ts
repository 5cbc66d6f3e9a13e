import { scriptedDice, startGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { describeLastRoll, onlyLegalMove, rollOnTable } from "../../../src/games/bunco/index.ts";

/** Ann and Bo's game after these rolls, with every Bunco called. */
function after(rolls: string) {
  const faces = [...rolls.replaceAll(" ", "")].map(Number);
  let game = startGame("bunco", { players: ["Ann", "Bo"] }, { dice: scriptedDice(faces) });
  for (let rolled = 0; rolled < faces.length; rolled += 3) {
    game = game.after(onlyLegalMove(game));
    if (game.state.mustCall) game = game.after(onlyLegalMove(game));
  }
  return game.state;
}

test.each([
  ["", undefined, ""],
  ["235", [2, 3, 5], "Ann rolled 2, 3, 5. No points."],
  ["235 246", undefined, "End of round 1: Bo rolled 2, 4, 6. No points."],
  ["235 111", undefined, "End of round 1: Bo rolled 1, 1, 1. Bunco! 21 points."],
  ["235 246 245", [2, 4, 5], "Ann rolled 2, 4, 5. 1 point."],
])("after %j the table shows %j", (rolls, dice, words) => {
  const state = after(rolls);
  expect([rollOnTable(state)?.dice, describeLastRoll(state)]).toEqual([dice, words]);
});

test("the last roll stays once the game is over", () => {
  const state = after("234 234 134 134 124 124 123 123 123 123 123 125");
  expect(state.isOver).toBe(true);
  expect(rollOnTable(state)?.dice).toEqual([1, 2, 5]);
  expect(describeLastRoll(state)).toBe("Bo rolled 1, 2, 5. No points.");
});
