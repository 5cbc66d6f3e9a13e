import { describe, expect, it } from "vitest";
import { seededDice, startGame } from "../../src/index.ts";
import { CATEGORIES, cardTotals } from "../../src/yahtzee/index.ts";
import { faultOf, yahtzeeAfter } from "../helpers.ts";

const roll = (...keep) => ({ type: "roll", keep });
const box = (category) => ({ type: "score", category });

describe("a turn", () => {
  it("keeps dice by position, lets them go again, and ends after three rolls", () => {
    const second = yahtzeeAfter(["22345"], { next: "6661 113" }).after(roll(1));
    expect(second.state).toMatchObject({ dice: [6, 2, 6, 6, 1], kept: [1], rollsLeft: 1 });
    const third = second.after(roll(0, 2));
    expect(third.state).toMatchObject({ dice: [6, 1, 6, 1, 3], rollsLeft: 0 });
    expect(third.play(roll()).refusal.code).toBe("no-rolls-left");
  });

  it("lists 1 legal move before the first roll, and 31 keeps and 13 boxes after it", () => {
    expect(yahtzeeAfter([]).legalMoves()).toEqual([roll()]);
    expect(yahtzeeAfter(["12345"]).legalMoves()).toHaveLength(44);
  });

  it.each([
    [[], box("chance"), "roll-first"],
    [[], roll(0), "roll-first"],
    [["12345"], roll(0, 1, 2, 3, 4), "nothing-to-roll"],
    [["23456 ones", "11111"], box("ones"), "box-filled"],
    [["12345"], roll(5), "malformed-move"],
    [["12345"], roll(1, 1), "malformed-move"],
    [["12345"], box("toString"), "malformed-move"],
    [["12345"], { ...roll(), faces: [6, 6, 6, 6, 6] }, "malformed-move"],
    [["12345"], { type: "call" }, "malformed-move"],
    [["12345"], null, "malformed-move"],
  ])("after %j refuses %j as %s", (turns, move, code) => {
    const game = yahtzeeAfter(turns);
    const { refusal } = game.play(move);
    expect(refusal).toEqual({ code, message: expect.stringMatching(/^[A-Z].*\.$/) });
    expect(faultOf(() => game.after(move))).toEqual({
      code: "illegal-move",
      message: refusal.message,
    });
  });

  it("belongs to one player", () => {
    const game = yahtzeeAfter(["12345 chance"], { players: ["Ann", "Bo"], next: "12345" });
    expect(game.play(roll(), 0).refusal.code).toBe("not-your-turn");
    expect(game.play(roll(), 1).entry).toEqual({ player: 1, move: roll(), faces: [1, 2, 3, 4, 5] });
  });

  it("says whose it is", () => {
    const game = yahtzeeAfter(["12345 chance"], { players: ["Ann", "Bo"] });
    expect([game.playersToMove(), game.moverOf(roll()), game.hasRealDice]).toEqual([[1], 1, false]);
  });

  it("scores what the dice earn, whatever is written into the state", () => {
    const game = yahtzeeAfter(["11345"]);
    expect(() => Object.assign(game.state.options[0], { points: 999 })).toThrow(TypeError);
    expect(game.after(box("ones")).state.cards[0].boxes).toEqual({ ones: 2 });
  });

  it("has seeded dice that earlier keeps don't shift", () => {
    const start = startGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("x") }).after(
      roll(),
    );
    const nextTurn = (game) => game.after(box("chance")).after(roll()).state.dice;
    expect(nextTurn(start.after(roll(0, 1)))).toEqual(nextTurn(start));
  });

  it("has different dice in every new game", () => {
    const firstRoll = () =>
      startGame("yahtzee", { players: ["Ann"] })
        .after(roll())
        .state.dice.join("");
    expect(new Set(Array.from({ length: 20 }, firstRoll)).size).toBeGreaterThan(10);
  });
});

describe("the upper bonus", () => {
  const turns = ["66661 sixes", "55551 fives", "44441 fours"];

  it("comes as soon as the section reaches 63", () => {
    expect(cardTotals(yahtzeeAfter([...turns, "21345 twos"]).state.cards[0])).toMatchObject({
      upper: 62,
      upperNeeded: 1,
      total: 62,
    });
    const { cards, lastFilled } = yahtzeeAfter([...turns, "31245 threes"]).state;
    expect(cardTotals(cards[0])).toMatchObject({ upper: 63, upperBonus: 35, total: 98 });
    expect(lastFilled.upperBonus).toBe(35);
  });

  it("is out of reach once five of a kind in every open box would fall short", () => {
    const inReach = (fours) =>
      cardTotals({ boxes: { sixes: 18, fives: 0, fours }, yahtzeeBonus: 0 }).upperBonusInReach;
    expect([inReach(16), inReach(12)]).toEqual([true, false]);
  });
});

describe("the end", () => {
  it("shares a tie", () => {
    const turns = CATEGORIES.flatMap((box) =>
      ["66554", "66554", "11223"].map((dice) => `${dice} ${box}`),
    );
    const game = yahtzeeAfter(turns, { players: ["Ann", "Bo", "Cy"] });
    expect(game.standings().map(({ name, place }) => `${place} ${name}`)).toEqual([
      "1 Ann",
      "1 Bo",
      "3 Cy",
    ]);
    expect(game.winners()).toHaveLength(2);
    expect(game.legalMoves()).toEqual([]);
    expect(game.play(roll()).refusal.code).toBe("game-over");
  });

  it("counts a 100 from the last move before naming the winner", () => {
    const middle = CATEGORIES.slice(1, 12).flatMap((box) => [`66554 ${box}`, `11223 ${box}`]);
    const almost = yahtzeeAfter(
      ["66666 yahtzee", "66666 yahtzee", ...middle, "11112 ones", "11111"],
      { players: ["Ann", "Bo"] },
    );
    expect([almost.standings()[0].name, almost.winners()]).toEqual(["Ann", []]);
    const game = almost.after(box("ones"));
    expect(game.winners().map(({ name }) => name)).toEqual(["Bo"]);
    expect(cardTotals(game.state.cards[1]).yahtzeeBonus).toBe(100);
  });
});

describe("undo", () => {
  it("gives back the same dice and rolls left, by adding an entry", () => {
    const rolled = yahtzeeAfter(["12345"]);
    const { game, entry } = rolled.after(box("chance")).undo();
    expect(game.state).toEqual(rolled.state);
    expect([entry, game.length]).toEqual([{ move: { type: "undo", entry: 1 } }, 3]);
    expect(game.canUndo).toBe(false);
  });

  it("stops at a roll", () => {
    expect(yahtzeeAfter(["12345 chance", "12345"]).undo().refusal).toEqual({
      code: "nothing-to-undo",
      message: "A roll can't be taken back.",
    });
  });

  it("leaves no trace of a Yahtzee that was then scored elsewhere", () => {
    const game = yahtzeeAfter(["66666 yahtzee"], { next: "55555" })
      .undo()
      .game.after(box("sixes"))
      .after(roll());
    expect(game.state.options.map(({ bonus }) => bonus)).toEqual(Array(12).fill(0));
  });

  it("reaches past a hint, which stays noted", () => {
    const { game } = yahtzeeAfter(["12345 chance"]).noteHint().game.undo();
    expect([game.hinted, game.state.dice]).toEqual([true, [1, 2, 3, 4, 5]]);
  });
});
