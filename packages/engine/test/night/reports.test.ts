import { describe, expect, it } from "vitest";
import { startGame } from "../../src/index.ts";
import { awardsOf, canSeatAgain, nightStandings } from "../../src/night/index.ts";
import { codeOf, finishRound, hosted, names, nextRound, report, seatingOf } from "./nights.ts";

const correction = (result) => ({ type: "correct", set: 1, round: 1, table: 1, ...result });

describe("a report", () => {
  const start = hosted(8);

  it("gives the table to the higher score", () => {
    const { sheets } = start.after(report(start, 2, { scores: [9, 30] })).state;
    expect(sheets.map(({ wins }) => wins)).toEqual([0, 0, 0, 0, 0, 1, 0, 1]);
    expect(sheets.map(({ losses }) => losses)).toEqual([0, 0, 0, 0, 1, 0, 1, 0]);
  });

  it("of 15 to 15 asks for a roll-off", () => {
    const level = (more) => report(start, 2, { scores: [15, 15], ...more });
    expect(codeOf(start, level())).toBe("roll-off-needed");
    expect(codeOf(start, level({ winner: 1 }))).toBe("roll-off-needed");
    expect(codeOf(start, level({ rollOff: true }))).toBe("roll-off-needed");
    expect(start.after(level({ rollOff: true, winner: 1 })).state.sheets[5].wins).toBe(1);
  });

  it("counts two Buncos in one round, at one table or two", () => {
    const { sheets } = start
      .after(report(start, 1, { winner: 0, buncos: [0] }))
      .after(report(start, 2, { winner: 0, buncos: [4, 4, 5] })).state;
    expect(sheets.map(({ buncos }) => buncos)).toEqual([1, 0, 0, 0, 2, 1, 0, 0]);
  });

  it.each([
    [{}, "impossible-result"],
    [{ winner: 0, scores: [3, 21] }, "impossible-result"],
    [{ winner: 0, miniBuncos: [4] }, "impossible-result"],
    [{ winner: 0, table: 3 }, "no-such-target"],
    [{ winner: 0, round: 2 }, "no-such-target"],
    [{ winner: 0, round: 7 }, "malformed-move"],
    [{ winner: 2 }, "malformed-move"],
    [{ scores: [21, -1] }, "malformed-move"],
    [{ scores: [21, 1, 1] }, "malformed-move"],
    [{ winner: 0, buncos: Array(41).fill(0) }, "malformed-move"],
    [{ winner: 0, type: "correct" }, "not-now"],
  ])("of %j is refused as %s", (result, code) => {
    expect(codeOf(start, report(start, 1, result))).toBe(code);
  });

  it("never replaces another", () => {
    const move = report(start, 1, { winner: 0 });
    expect(codeOf(start.after(move), move)).toBe("not-now");
  });

  it("is the only way to play with real dice", () => {
    expect(codeOf(start, { type: "roll", table: 1 })).toBe("not-now");
    const game = startGame("night", { players: names(4), realDice: true });
    expect(game.header.dice.kind).toBe("real");
  });

  it("is the organiser's move, in a night that has real dice whatever drew its lots", () => {
    expect([start.header.dice.kind, start.hasRealDice]).toEqual(["scripted", true]);
    expect(start.playersToMove()).toEqual([]);
    expect(start.undo().refusal.message).toBe("There is nothing to undo.");
    expect(startGame("night", { players: names(4) }).hasRealDice).toBe(false);
  });
});

it("the standings list equal wins by Buncos and then mini Buncos, in a shared place", () => {
  const start = hosted(8);
  const game = start
    .after(report(start, 1, { winner: 0, miniBuncos: [2, 2], buncos: [3, 3] }))
    .after(report(start, 2, { winner: 0, buncos: [6] }))
    .after({ type: "leave", player: 6 });
  const standings = nightStandings(game);
  expect(standings.map(({ name, place }) => `${place} ${name}`).join(", ")).toBe(
    "1 P6, 1 P2, 1 P0, 1 P4, 5 P3, 5 P1, 5 P5, 5 P7",
  );
  expect(standings[0]).toMatchObject({
    player: 6,
    wins: 1,
    buncos: 1,
    hasDie: true,
    hasLeft: true,
  });
  expect(standings[1]).toMatchObject({ miniBuncos: 2, hasDie: false, hasLeft: false });
});

describe("a correction", () => {
  it("takes back a wrong Bunco two rounds later, and moves nobody", () => {
    const start = hosted(8);
    const later = nextRound(nextRound(start.after(report(start, 1, { winner: 0, buncos: [2] }))));
    const fixed = later.after(correction({ winner: 1 }));
    expect(later.state.dieHolder).toBe(2);
    expect(fixed.state.dieHolder).toBeUndefined();
    expect(fixed.state.sheets[2]).toMatchObject({
      buncos: 0,
      wins: later.state.sheets[2].wins - 1,
    });
    expect(fixed.state.rounds.slice(1)).toEqual(later.state.rounds.slice(1));
    expect(canSeatAgain(fixed.state)).toBe(false);
  });

  it("reseats the following round only on request, and only before it has begun", () => {
    const second = nextRound(hosted(8));
    const fixed = second.after(correction({ winner: 1 }));
    const again = { type: "seat", set: 1, round: 2 };
    expect(codeOf(second, again)).toBe("not-now");
    expect(seatingOf(fixed)).toEqual(seatingOf(second));
    expect(seatingOf(fixed.after(again))[0]).toEqual([1, 3, 4, 6]);
    expect(codeOf(fixed.after(report(fixed, 2, { winner: 0 })), again)).toBe("not-now");
  });

  it("can follow the end of the night", () => {
    const over = finishRound(hosted(4)).after({ type: "end" });
    const winners = over.after(correction({ winner: 1 })).winners();
    expect(winners.map(({ name }) => name)).toEqual(["P1", "P3"]);
  });
});

describe("the travelling die", () => {
  const start = hosted(8);
  const game = start
    .after(report(start, 2, { winner: 0, buncos: [6, 4] }))
    .after(report(start, 1, { winner: 0, buncos: [0] }));
  const pick = (player) => ({ type: "give-die", set: 1, round: 1, player });
  const mark = (player) => ({ type: "mark", set: 1, round: 1, mark: "buncos", player });
  const unmark = (player) => ({ ...mark(player), type: "unmark" });
  const holderAfter = (from, ...moves) =>
    moves.reduce((now, move) => now.after(move), from).state.dieHolder;

  it("goes to the Bunco that was marked last, at whichever table and seat", () => {
    expect(game.state.dieHolder).toBe(0);
    expect(holderAfter(start, mark(7), mark(2), mark(1))).toBe(1);
    expect(holderAfter(start, report(start, 2, { winner: 0, buncos: [6, 4] }))).toBe(4);
  });

  it("goes back when a mark is taken off, and stays when a result repeats the marks", () => {
    expect(holderAfter(start, mark(1), mark(7), mark(2), mark(1), unmark(1))).toBe(2);
    const repeated = report(start, 2, { winner: 0, buncos: [7] });
    const corrected = { ...repeated, type: "correct", winner: 1 };
    expect(holderAfter(start, mark(7), mark(2), repeated, corrected)).toBe(2);
  });

  it("keeps its order when the seats are changed", () => {
    const again = [
      { type: "arrive", name: "Late" },
      { type: "seat", set: 1, round: 1 },
    ];
    expect(holderAfter(start, mark(7), mark(5), mark(0), ...again, unmark(0))).toBe(5);
  });

  it("goes to the host's pick while that Bunco stands, until a later one is marked", () => {
    expect(codeOf(game, pick(1))).toBe("impossible-result");
    expect(holderAfter(game, pick(6), { ...mark(1), mark: "miniBuncos" })).toBe(6);
    expect(holderAfter(game, pick(6), unmark(6))).toBe(0);
    expect(holderAfter(game, pick(6), unmark(0), mark(1))).toBe(1);
    expect(holderAfter(game, pick(6), mark(1), unmark(1))).toBe(6);
  });

  it("stays with the latest round that has a Bunco", () => {
    const second = nextRound(game);
    expect(second.state.dieHolder).toBe(0);
    const later = second.after(report(second, 1, { winner: 0, buncos: [2] }));
    expect(holderAfter(later, pick(6), mark(7))).toBe(2);
  });
});

describe("the end", () => {
  it("follows round 6 of the last set: there is never a round 7", () => {
    let game = hosted(4, { sets: 2 });
    const played = [];
    for (; !game.isOver; game = nextRound(game))
      played.push(`${game.state.set}.${game.state.round}`);
    expect(played.join(" ")).toBe("1.1 1.2 1.3 1.4 1.5 1.6 2.1 2.2 2.3 2.4 2.5 2.6");
    expect(codeOf(game.undo().game, { type: "seat", set: 3, round: 1 })).toBe("not-now");
  });

  it("can come early, with shared awards, and none for a count of 0", () => {
    const start = hosted(5);
    const game = start.after(report(start, 1, { winner: 1, buncos: [1] })).after({ type: "end" });
    expect(codeOf(game, report(game, 2, { winner: 0 }))).toBe("game-over");
    expect(awardsOf(game.state)).toEqual([
      { kind: "buncos", players: [1], count: 1 },
      { kind: "wins", players: [1], count: 1 },
      { kind: "miniBuncos", players: [], count: 0 },
      { kind: "losses", players: [0, 2], count: 1 },
      { kind: "travellingDie", players: [1] },
    ]);
  });
});
