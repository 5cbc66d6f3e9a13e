import { expect, test } from "vitest";
import { buncoDice } from "../../../src/games/bunco/dice.ts";

test.each([
  ["the dice that show the target", [2, 5, 2], 2, [true, false, true]],
  ["no die of a miss", [1, 5, 6], 0, [false, false, false]],
  ["every die of a mini Bunco", [1, 1, 1], 5, [true, true, true]],
  ["no die of a wipeout", [1, 1, 1], 0, [false, false, false]],
])("round 2 marks %s", (_what, dice, points, marks) => {
  expect(buncoDice({ dice, round: 2, points })).toEqual(
    dice.map((face, position) => ({ position, face, hasScored: marks[position] })),
  );
});

test("before the first roll there are three blank dice", () => {
  expect(buncoDice(undefined)).toEqual(
    [0, 1, 2].map((position) => ({ position, face: undefined, hasScored: false })),
  );
});
