import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import {
  defineGame,
  fairDice,
  loadGame,
  replayGame,
  restoreGame,
  saveGame,
  scriptedDice,
  seededDice,
  startGame,
} from "../../src/index.ts";
import { farkle } from "./farkle.ts";

const ROLL = { type: "roll" };
const aside = (...positions) => ({ type: "set-aside", positions });
const start = (dice, more) => startGame(farkle, { players: ["Ann", "Bo"], ...more }, { dice });

describe("Farkle, with Zod's schemas", () => {
  const rolled = start(scriptedDice([1, 5, 2, 2, 2, 3, 4, 6])).after(ROLL);

  it("lets the player choose among the scoring dice, and think again", () => {
    expect(rolled.legalMoves()).toHaveLength(7);
    const greedy = rolled.after(aside(0, 1, 2, 3, 4));
    expect(greedy.state).toMatchObject({ pot: 350, left: 1, goal: 10_000 });
    const careful = greedy.undo().game.after(aside(0, 2, 3, 4));
    expect(careful.after({ type: "bank" }).standings()[0]).toMatchObject({
      name: "Ann",
      total: 300,
    });
    expect(careful.after(ROLL).state).toMatchObject({ player: 1, banked: [0, 0] });
    expect(rolled.undo().refusal.message).toBe("A roll can't be taken back.");
  });

  it.each([
    [aside(5), undefined, "not-allowed"],
    [aside(9), undefined, "malformed-move"],
    [{ type: "bank", cheat: true }, undefined, "malformed-move"],
    [aside(0), 1, "not-your-turn"],
  ])("refuses %j", (move, player, code) => {
    expect(rolled.play(move, player).refusal.code).toBe(code);
  });

  it("checks its set-up", () => {
    expect(() => start(undefined, { goal: -1 })).toThrow('The field "goal" is wrong: Too small');
    expect(() => start(undefined, { players: ["Ann", "ann"] })).toThrow("add an initial");
  });

  it("saves and replays any game, with seeded or fair dice, and notices a changed die", () => {
    const sources = fc.constantFrom(seededDice("farkle"), fairDice("ab".repeat(32), ["Bo's"]));
    const property = fc.property(sources, fc.infiniteStream(fc.nat()), (dice, choices) => {
      let game = start(dice, { goal: 500 });
      while (!game.isOver) {
        const moves = game.legalMoves();
        game = game.after(moves[choices.next().value % moves.length]);
      }
      expect(game.play(ROLL).refusal.code).toBe("game-over");
      expect(loadGame(saveGame(game), farkle).state).toEqual(game.state);
      expect([...replayGame(game.toRecord(), farkle)]).toHaveLength(game.length + 1);
      const record = structuredClone(game.toRecord());
      record.entries[0].faces[0] = (record.entries[0].faces[0] % 6) + 1;
      expect(() => restoreGame(record, farkle)).toThrow("was due");
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("rolls the same seeded dice after an undo, a hint or a new name", () => {
    const first = start(seededDice("a")).after(ROLL);
    const plain = first.after(first.legalMoves()[0]);
    const busy = plain
      .undo()
      .game.noteHint()
      .game.rename(0, "Cy")
      .game.after(first.legalMoves()[0]);
    expect(busy.after(ROLL).entries().at(-1)).toEqual(plain.after(ROLL).entries().at(-1));
  });

  it("opens only with its own definition", () => {
    const text = saveGame(rolled);
    expect(() => loadGame(text)).toThrow("or the program that defines it");
    const bunco = saveGame(startGame("bunco", { players: ["Ann"] }));
    expect(() => loadGame(bunco, farkle)).toThrow('This is a game of "bunco", not of "farkle".');
    const next = loadGame(text, farkle, { dice: scriptedDice([1, 1, 1, 1, 1]) });
    expect(next.after(aside(0)).after(ROLL).state.dice).toEqual([1, 1, 1, 1, 1]);
  });
});

describe("a game with no schemas", () => {
  const COUNTING = {
    kind: "counting",
    start: ({ players }) => ({ players, player: 0, sum: 0, isOver: false }),
    legalMoves: () => [{ type: "add", code: [1] }],
    check: (_, { code }) => (code[0] > 1 ? "Add only one." : undefined),
    apply: (state, { move }) => ({ ...state, sum: state.sum + move.code[0] }),
    totals: ({ sum }) => [sum],
  };
  const startWith = (changes, setup) =>
    startGame(defineGame({ ...COUNTING, ...changes }), { players: ["Ann"], ...setup });

  it("takes only its legal moves, whatever it is given, and keeps a copy of each", () => {
    const game = startWith();
    const move = { code: [1], type: "add" };
    expect([game.after(move).state.sum, Object.isFrozen(move)]).toEqual([1, false]);
    expect(game.play({ type: "add", code: [2] }).refusal.message).toBe("Add only one.");
    const property = fc.property(fc.anything({ withBigInt: true }), (code) => {
      fc.pre(JSON.stringify(code, (_, it) => (typeof it === "bigint" ? 0 : it)) !== "[1]");
      expect([game.play(code).ok, game.play({ type: "add", code }).ok]).toEqual([false, false]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([
    [{ totals: undefined }, 'needs a function called "totals"'],
    [{ legalmoves: 1 }, 'Did you mean "legalMoves"?'],
    [{ kind: "bunco" }, "is a built-in game"],
    [{ moveSchema: () => true }, "follows Standard Schema"],
    [{ minPlayers: 2 }, "for 2 to 8 players"],
    [{ optionsSchema: z.object({}).refine(async () => true) }, "can't be asynchronous"],
    [{ optionsSchema: v.objectAsync({}) }, "can't be asynchronous"],
  ])("says what is wrong with a definition: %#", (changes, cause) => {
    expect(() => startWith(changes)).toThrow(cause);
  });

  it("refuses a set-up that it has no use for, and a move that would load as an undo", () => {
    expect(() => startWith({}, { goal: 5 })).toThrow('There is no field called "goal".');
    expect(() => startGame(COUNTING, { players: ["Ann"] })).toThrow("through defineGame first");
    const undo = { type: "undo", code: [1] };
    const game = startWith({ legalMoves: () => [undo], mover: () => undefined });
    expect(game.play(undo).refusal.code).toBe("malformed-move");
  });
});
