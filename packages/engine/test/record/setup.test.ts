import { describe, expect, it } from "vitest";
import { parseName, startGame } from "../../src/index.ts";
import { faultOf } from "../helpers.ts";

describe("set-up", () => {
  it.each([
    [{ players: [] }, "This game is for 1 to 8 players, not 0."],
    [{ players: [..."ABCDEFGHI"] }, "This game is for 1 to 8 players, not 9."],
    [{ players: "Ann" }, 'The players are a list of names, not "Ann".'],
    [{ players: [7] }, "A name is text, not 7."],
    [{ players: [" \u200b"] }, "A name can't be empty."],
    [{ players: ["A\u001b[2J"] }, 'The name "A�[2J" has a control character in it.'],
    [{ players: ["A\u202eB"] }, 'The name "A�B" has a control character in it.'],
    [{ players: ["a".repeat(41)] }, `The name "${"a".repeat(40)}…" is longer than 40 characters.`],
    [
      { players: ["Ann", "ANN "] },
      'Two players are called "ANN": add an initial to tell them apart.',
    ],
    [
      { players: [{ name: "Pip", bot: "hard" }] },
      `A computer's level must be one of easy, medium, expert, not "hard".`,
    ],
    [
      { players: ["Ann"], rules: "wild" },
      'The rules must be one of forced, free, none, not "wild".',
    ],
    [{ players: ["Ann"], rule: "free" }, 'There is no field called "rule".'],
    [{}, 'The field "players" is missing.'],
    [undefined, "Expected an object, but got undefined."],
  ])("refuses %j", (setup, message) => {
    expect(faultOf(() => startGame("yahtzee", setup))).toEqual({ code: "invalid-setup", message });
  });

  it("refuses a game that it does not know", () => {
    expect(faultOf(() => startGame("toString", {})).message).toBe(
      'There is no game called "toString".',
    );
  });

  it("takes names in any script, and tidies them", () => {
    expect([" Zoe\u0308 ", "さくら", "👩‍👩‍👧", "=1+1"].map(parseName)).toEqual([
      "Zoë",
      "さくら",
      "👩‍👩‍👧",
      "=1+1",
    ]);
  });
});
