import { describe, expect, it } from "vitest";
import { seededDice, startGame } from "../../src/index.ts";
import { range } from "../../src/lists.ts";
import { nextSeating } from "../../src/night/index.ts";
import { codeOf, finishRound, hosted, names, nextRound, report, seatingOf } from "./nights.ts";

const seatAgain = (game) => game.after({ type: "seat", set: 1, round: game.state.round });
const leave = (game, player) => game.after({ type: "leave", player });
const arrive = (game, name) => game.after({ type: "arrive", name });

describe("set-up", () => {
  it("has four sets, the ladder and no house rules by default", () => {
    const { config } = startGame("night", { players: names(4) }).header;
    expect(config).toMatchObject({ sets: 4, rotation: "ladder", houseRules: [], realDice: false });
  });

  it.each([
    [{ players: names(3) }, "4 to 100 players"],
    [{ players: names(101) }, "4 to 100 players"],
    [{ players: [...names(4), "p0"] }, "Two players are called"],
    [{ sets: 5 }, "from 1 to 4"],
    [{ rotation: "spiral" }, "one of ladder, drop, losers-move"],
    [{ houseRules: ["fuzzy"] }, "one of wipeout, any-table"],
  ])("refuses case %#", (setup, reason) => {
    expect(() => startGame("night", { players: names(4), ...setup })).toThrow(reason);
  });

  it("draws each of the 24 seatings of four people about as often", () => {
    const counts = new Map();
    for (const seed of range(1200)) {
      const game = startGame("night", { players: names(4) }, { dice: seededDice(`${seed}`) });
      const key = seatingOf(seatAgain(game)).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 50) ** 2 / 50, 0);
    expect(counts.size).toBe(24);
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(49.7);
  });
});

describe("rotation", () => {
  // Even numbers win. Tables start as 0 to 3, 4 to 7, 8 to 11 and 12 to 15.
  it.each([
    ["ladder", ["0,2,4,6", "1,3,8,10", "5,7,12,14", "9,11,13,15"]],
    ["drop", ["0,2,4,6", "5,7,8,10", "9,11,12,14", "1,3,13,15"]],
    ["losers-move", ["0,2,13,15", "1,3,4,6", "5,7,8,10", "9,11,12,14"]],
  ])("%s moves winners and losers as it should", (rotation, tables) => {
    const finished = finishRound(hosted(16, { rotation }));
    expect(seatingOf(nextRound(finished)).map(String)).toEqual(tables);
    expect(nextSeating(finished.state).map(String)).toEqual(tables);
  });

  it("gives the three pairings turns at a single table", () => {
    const partners = [];
    for (let game = hosted(4); partners.length < 6; game = nextRound(game)) {
      const [seats] = seatingOf(game);
      partners.push(seats[(seats.indexOf(0) + 2) % 4]);
    }
    expect(partners).toEqual([2, 1, 3, 2, 1, 3]);
  });

  it("waits for every table", () => {
    const start = hosted(8);
    const game = start.after(report(start, 1, { winner: 0 }));
    expect(nextSeating(game.state)).toBeUndefined();
    expect(codeOf(game, { type: "seat", set: 1, round: 2 })).toBe("not-now");
  });
});

describe("coming and going", () => {
  it("gives a latecomer a ghost's seat", () => {
    expect(seatingOf(seatAgain(arrive(hosted(7), "Late"))).join("|")).toBe("0,1,2,3|4,5,6,7");
  });

  it("adds a table for the thirteenth, and moves one person to keep its ghosts apart", () => {
    const seating = seatingOf(seatAgain(arrive(hosted(12), "Late")));
    expect(seating.join("|")).toBe("0,1,2,3|4,5,6,7|8,9,10,|12,11,,");
  });

  it("takes away the last table when it is no longer needed", () => {
    expect(seatingOf(seatAgain(leave(hosted(9), 0))).join("|")).toBe("6,1,2,7|3,4,5,8");
  });

  it("moves nobody when one person replaces another", () => {
    const game = seatAgain(arrive(seatAgain(leave(hosted(9), 0)), "Late"));
    expect(seatingOf(game).join("|")).toBe("9,1,2,|3,4,5,|6,7,8,");
  });

  it("keeps the sheet of someone who comes back", () => {
    const game = arrive(leave(finishRound(hosted(5)), 0), "p0");
    expect(game.state.players).toHaveLength(5);
    expect(game.state.sheets[0].wins).toBe(1);
    expect(codeOf(game, { type: "arrive", name: "P0" })).toBe("not-now");
    expect(codeOf(leave(game, 0), { type: "leave", player: 0 })).toBe("no-such-target");
  });

  it("ends a night of fewer than four, once a round that has begun is finished", () => {
    expect(leave(hosted(4), 0).isOver).toBe(true);
    const start = hosted(5);
    const midRound = leave(leave(start.after(report(start, 1, { winner: 0 })), 0), 1);
    expect(finishRound(midRound).legalMoves()).toEqual([{ type: "end" }]);
  });

  it("stops at 100 people at once, and 200 in all", () => {
    const move = { type: "arrive", name: "One more" };
    expect(codeOf(hosted(100), move)).toBe("not-now");
    const swapped = range(100).reduce((game, n) => arrive(leave(game, n), `Q${n}`), hosted(100));
    expect(codeOf(leave(swapped, 100), move)).toBe("not-now");
  });
});
