import { describe, expect, it } from "vitest";
import { Die, fairDice, parseName, parsePlayers, startGame } from "../../src/index.ts";
import { CATEGORIES, Yahtzee } from "../../src/yahtzee/index.ts";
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
      `A computer's level must be one of easy, medium, expert, champion, custom, not "hard".`,
    ],
    [
      { players: ["Ann"], rules: "wild" },
      'The rules must be one of forced, free, none, not "wild".',
    ],
    [{ players: ["Ann"], rule: "free" }, 'There is no field called "rule". Did you mean "rules"?'],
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

  it("refuses a name that is one letter under thousands of accents", () => {
    const { message } = faultOf(() => parseName(`a${"\u0301\u0316".repeat(10_000)}`));
    expect(message).toMatch(/longer than 40 characters\.$/);
  });

  it.each([
    () => startGame("bunco", { players: ["Ann"] }, { dice: Math.random }),
    () => new Die(6, Math.random),
    () => new Yahtzee(null),
    () => fairDice("00".repeat(32), "abc"),
  ])("refuses dice that are none: %s", (call) => {
    expect(faultOf(call).code).toBe("invalid-dice");
  });

  it("shares nothing between games that a caller could change", () => {
    const game = startGame("yahtzee", { players: ["Ann", "Bo"] }).after({ type: "roll", keep: [] });
    const night = startGame("night", { players: [..."ABCD"] });
    const shared = [
      CATEGORIES,
      game.state.cards[0].boxes,
      game.header.config.players,
      game.entries()[0].faces,
      night.state.sheets[0],
    ];
    expect(shared.map(Object.isFrozen)).toEqual(shared.map(() => true));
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

describe("names without a game", () => {
  it("are tidied, however many there are", () => {
    expect(parsePlayers([" Ann ", { name: "Pip", bot: "easy" }])).toEqual([
      { name: "Ann" },
      { name: "Pip", bot: "easy" },
    ]);
    expect(parsePlayers([])).toEqual([]);
    expect(parsePlayers([..."ABCDEFGHI"])).toHaveLength(9);
  });

  it.each([
    [["Zoë", "ZOE\u0308"], 'Two players are called "ZOË": add an initial to tell them apart.'],
    [["Ann", ""], "A name can't be empty."],
    ["Ann", 'The players are a list of names, not "Ann".'],
  ])("are refused if they are %j", (list, message) => {
    expect(faultOf(() => parsePlayers(list))).toEqual({ code: "invalid-setup", message });
  });
});
