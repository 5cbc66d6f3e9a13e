import { describe, expect, it } from "vitest";
import { codeOf, seated, tablesOf } from "./nights.ts";

const MISS = [2, 3, 4];
const ONE = [1, 3, 4];
const BUNCO = [1, 1, 1];
const MINI = [5, 5, 5];

/** Plays the rolls of round 1, which go to the tables that are due, in order. */
function rolled(count, rolls, setup = {}) {
  return rolls.reduce((game) => game.after(game.legalMoves()[0]), seated(count, setup, rolls));
}

/** The same for round 2 at one table, after a first round won by a Bunco. */
function rolledInRoundTwo(rolls, setup) {
  const start = seated(4, setup, [BUNCO, ...rolls]);
  return [0, 0, ...rolls].reduce((game) => game.after(game.legalMoves()[0]), start);
}

describe("a turn", () => {
  it("starts at the first seat, goes on while it scores, and then passes left", () => {
    const game = rolled(4, [ONE, MINI, MISS, [1, 1, 2], MISS, ONE]);
    const rollers = game.entries(1).map(({ player }) => player);
    expect(rollers).toEqual([0, 0, 0, 1, 1, 2]);
    expect(tablesOf(game)[0].scores).toEqual([7, 2]);
    expect(game.state.sheets[0].miniBuncos).toBe(1);
  });

  it("is rolled for a ghost by its partner, who gets the marks", () => {
    const game = rolled(7, [...Array(7).fill(MISS), BUNCO]);
    expect(tablesOf(game)[1].seats).toEqual([4, 5, 6, null]);
    expect(tablesOf(game)[1].lastRoll).toMatchObject({ seat: 3, player: 5 });
    expect(game.state.sheets[5].buncos).toBe(1);
    expect(game.state.dieHolder).toBe(5);
  });

  it("belongs to one player", () => {
    const game = seated(4, {}, [MISS]);
    expect(game.play({ type: "roll", table: 1 }, 1).refusal.code).toBe("not-your-turn");
  });
});

it("names a player at each table that is due, and nobody between rounds", () => {
  expect(rolled(8, []).playersToMove()).toEqual([0, 4]);
  expect(rolled(8, [MISS]).playersToMove()).toEqual([4]);
  expect(rolled(7, Array(6).fill(MISS)).playersToMove()).toEqual([3, 5]);
  expect(rolled(4, [BUNCO]).playersToMove()).toEqual([]);
  expect(rolled(8, []).after({ type: "end" }).playersToMove()).toEqual([]);
});

describe("the bell", () => {
  it("waits for the step: no table rolls twice before the others have rolled", () => {
    const game = seated(8, {}, [ONE]).after({ type: "roll", table: 2 });
    expect(codeOf(game, { type: "roll", table: 2 })).toBe("not-now");
    expect(codeOf(game, { type: "roll", table: 3 })).toBe("no-such-target");
    expect(game.legalMoves()).toEqual([{ type: "roll", table: 1 }]);
  });

  it("stops the head table, and lets only a table that just scored finish its turn", () => {
    const steps = [MISS, MISS, ONE, BUNCO, ONE, MISS];
    expect(rolled(12, steps.slice(0, 5)).state.bells).toBe(0);
    const rung = rolled(12, steps);
    expect(rung.state.bells).toBe(1);
    expect(tablesOf(rung).map(({ winner }) => winner)).toEqual([1, undefined, 0]);
    expect(codeOf(rung, { type: "roll", table: 1 })).toBe("not-now");
    const finished = rolled(12, [...steps, ONE, MISS]);
    expect(tablesOf(finished)[1]).toMatchObject({ scores: [0, 2], winner: 1 });
    expect(finished.legalMoves()).toEqual([{ type: "seat", set: 1, round: 2 }]);
  });

  it("is not rung by another table, which plays on past 21, and every Bunco counts", () => {
    const game = rolled(8, [MISS, BUNCO, MISS, BUNCO]);
    expect(game.state.bells).toBe(0);
    expect(tablesOf(game)[1].scores).toEqual([42, 0]);
    expect(game.state.sheets[4].buncos).toBe(2);
  });

  it("is rung by any table under that house rule, and the head table finishes its turn", () => {
    const game = rolled(8, [ONE, BUNCO], { houseRules: ["any-table"] });
    expect(game.state.bells).toBe(1);
    expect(tablesOf(game).map(({ winner }) => winner)).toEqual([undefined, 0]);
  });
});

describe("a tie", () => {
  const tied = [BUNCO, MISS];

  it("gives everyone one turn, even after a lead is taken, and marks its Buncos", () => {
    const threeTurns = [...tied, BUNCO, MISS, MISS, MISS];
    expect(tablesOf(rolled(8, threeTurns))[1].winner).toBeUndefined();
    const game = rolled(8, [...threeTurns, MISS]);
    expect(tablesOf(game)[1]).toMatchObject({ rollOff: true, scores: [0, 21], winner: 1 });
    expect(game.state.sheets.map(({ buncos }) => buncos)).toEqual([1, 0, 0, 0, 0, 1, 0, 0]);
    expect(game.state).toMatchObject({ dieHolder: 5, bells: 1 });
  });

  it("is rolled off again until it is broken", () => {
    const level = [...tied, ONE, MISS, ONE, MISS, MISS, MISS];
    expect(tablesOf(rolled(8, level))[1]).toMatchObject({ scores: [1, 1], turnsLeft: 4 });
    expect(tablesOf(rolled(8, [...level, MISS, MISS, MISS, ONE, MISS]))[1].winner).toBe(0);
  });
});

describe("three 1s", () => {
  const houseRules = ["wipeout"];

  it("are a mini Bunco after round 1", () => {
    expect(tablesOf(rolledInRoundTwo([BUNCO], {}))[0].scores).toEqual([5, 0]);
  });

  it("wipe out the team's points and end the turn under that house rule", () => {
    const [table] = tablesOf(rolledInRoundTwo([[2, 2, 3], BUNCO], { houseRules }));
    expect(table).toMatchObject({ scores: [0, 0], seat: 1, miniBuncos: [] });
    expect(table.lastRoll.kind).toBe("wipeout");
  });

  it("are still a Bunco in round 1", () => {
    expect(tablesOf(rolled(4, [BUNCO], { houseRules }))[0].scores).toEqual([21, 0]);
  });
});

it("takes no reports with the engine's dice", () => {
  const move = { type: "report", set: 1, round: 1, table: 1, winner: 0 };
  expect(codeOf(seated(4), move)).toBe("not-now");
});
