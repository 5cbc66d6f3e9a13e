import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineGame, loadGame, rollForFirst, saveGame, startGame } from "../../src/index.ts";
import { boxOptions, cardTotals, extraYahtzee, openBoxes } from "../../src/yahtzee/index.ts";

const GO = { type: "go" };
const COUNTING = {
  kind: "counting",
  start: ({ players }) => ({ players, player: 0, sum: 0, isOver: false }),
  legalMoves: () => [GO],
  apply: (state) => ({ ...state, sum: state.sum + 1 }),
  totals: ({ sum }) => [sum, 0],
};
const start = (changes, setup) =>
  startGame(defineGame({ ...COUNTING, ...changes }), { players: ["Ann", "Bo"], ...setup });
const anyMove = (moveSchema) => ({ moveSchema, check: () => undefined });

describe("a game's definition", () => {
  it.each([
    [
      { apply() {} },
      '"apply" in the game "counting" is wrong. It must return a state, not undefined.',
    ],
    [{ apply: () => ({ player: 0, isOver: false }) }, 'needs the "players"'],
    [{ apply: async (state) => state }, "can't be async"],
    [{ apply: (state) => ({ ...state, player: 2 }) }, "from 0 to 1, not 2"],
    [{ apply: (state) => Object.assign(state, { sum: 1 }) }, "read only"],
    [{ start: ({ players }) => ({ players, player: 0 }) }, '"isOver" is true or false'],
    [{ start: ({ players }) => ({ players, isOver: false }) }, 'both "playersToMove" and "mover"'],
    [{ mover: () => "Ann" }, 'from 0 to 1, not "Ann"'],
    [{ legalMoves: () => ["go"] }, "a list of moves"],
    [{ check: () => true }, "nothing for a legal one, not true"],
    [{ check: "No." }, 'a function called "check"'],
    [{ diceFor: () => 2 }, "{ count, sides }"],
    [{ diceFor: () => ({ count: 1, side: 20 }) }, 'Did you mean "sides"?'],
    [{ diceFor: () => ({ count: -1 }) }, '"count" is a whole number'],
    [{ diceFor: () => ({ count: 1, sides: 0 }) }, '"sides" is a whole number'],
    [{ diceFor: () => ({ count: 1, position: [undefined] }) }, "a list of numbers"],
    [{ totals: () => 5 }, "a number for each player"],
    [{ totals: () => [Number.NaN] }, "not NaN"],
    [{ normalize: () => "No." }, "must return a move"],
    [{ minPlayers: 9 }, '"maxPlayers" must be a whole number from 9'],
  ])("is told what it gets wrong: %#", (changes, cause) => {
    expect(() => start(changes).after(GO).standings()).toThrow(cause);
  });

  it("can't let an unlisted move through by answering false from check", () => {
    const game = start({ check: ({ sum }) => sum > 5 && "That is enough." });
    expect([game.play(GO).ok, game.play({ type: "cheat" }).ok]).toEqual([true, false]);
  });

  it("may be an instance of a class, whose methods use `this`", () => {
    class Counting {
      kind = "counting";
      #step = 3;
      start = COUNTING.start;
      legalMoves = COUNTING.legalMoves;
      totals = COUNTING.totals;
      apply(state) {
        return { ...state, sum: this.totals(state)[0] + this.#step };
      }
    }
    const counting = defineGame(new Counting());
    const game = startGame(counting, { players: ["Ann", "Bo"] }).after(GO);
    expect(loadGame(saveGame(game), counting).state.sum).toBe(3);
  });
});

describe("what would save and not load", () => {
  it.each([
    [z.object({ goal: z.number().transform((goal) => goal * 2) }), { goal: 5 }, "change it again"],
    [z.object({ goal: z.string().transform(Number) }), { goal: "5" }, "refuse it on loading"],
    [v.object({ goal: v.optional(v.number(), Infinity) }), {}, "plain JSON"],
    [v.object({ day: v.date() }), { day: new Date(0) }, "plain JSON"],
  ])("is refused in a set-up: %#", (optionsSchema, setup, cause) => {
    expect(() => start({ optionsSchema }, setup)).toThrow(cause);
  });

  it.each([
    [
      anyMove(z.object({ type: z.string(), by: z.number().transform((by) => by - 1) })),
      { ...GO, by: 5 },
      "change it again",
    ],
    [
      anyMove(v.object({ type: v.string(), by: v.number() })),
      { ...GO, by: Infinity },
      "plain JSON",
    ],
    [anyMove(z.string().transform(() => ({}))), "", 'with a "type"'],
    [
      { ...anyMove(z.strictObject({ type: z.string() })), normalize: () => ({ ...GO, by: 1 }) },
      GO,
      "refuse it on loading",
    ],
  ])("is refused in a move: %#", (changes, move, cause) => {
    expect(() => start(changes).after(move)).toThrow(cause);
  });
});

describe("a field or an argument that would be ignored", () => {
  const optionsSchema = z.object({ goal: z.number().default(100) });
  const players = ["Ann"];

  it.each([
    [() => start({ optionsSchema }, { goals: 5 }), 'Did you mean "goal"?'],
    [() => start(anyMove(z.object({ type: z.string() }))).after({ ...GO, by: 2 }), 'called "by"'],
    [() => startGame("bunco", { players }, "seed"), "such as { dice }, but got a string"],
    [() => startGame("bunco", players), 'The field "players" is missing.'],
    [() => startGame("bunco", { players }, { dice: { roll: () => [1, 1, 1] } }), "needs `origin"],
    [() => rollForFirst(2, { seed: "a" }), "Expected a dice source"],
    [() => openBoxes({ one: 1 }), 'Did you mean "ones"?'],
    [() => cardTotals({ boxes: { fullhouse: 25 } }), 'Did you mean "fullHouse"?'],
    [() => boxOptions({ boxes: {} }, [1, 1, 1, 1, 2]), 'no field called "boxes"'],
    [() => extraYahtzee({ Yahtzee: 50 }, [1, 1, 1, 1, 1]), 'Did you mean "yahtzee"?'],
  ])("is refused: %#", (call, cause) => {
    expect(call).toThrow(cause);
  });
});
