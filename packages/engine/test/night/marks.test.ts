import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadGame } from "../../src/index.ts";
import { awardsOf, canSeatAgain, countOf, prizesOf } from "../../src/night/index.ts";
import { codeOf, finishRound, hosted, nextRound, report, tablesOf } from "./nights.ts";

const FIRST = { set: 1, round: 1 };
const mark = (player, more) => ({ type: "mark", ...FIRST, mark: "buncos", player, ...more });
const after = (game, ...moves) => moves.reduce((now, move) => now.after(move), game);
const buncosOf = (game) => game.state.sheets.map(({ buncos }) => buncos).join("");

describe("a mark", () => {
  it("counts at once, and once however many people tell of it", () => {
    const game = after(hosted(4), mark(1, { nth: 1 }));
    expect([buncosOf(game), game.state.dieHolder]).toEqual(["0100", 1]);
    expect(codeOf(game, mark(1, { nth: 1 }))).toBe("already-done");
    const removed = after(game, mark(1, { nth: 2 }), mark(1, { type: "unmark", nth: 2 }));
    expect([buncosOf(removed), codeOf(removed, mark(1, { type: "unmark", nth: 2 }))]).toEqual([
      "0100",
      "already-done",
    ]);
  });

  it("outlasts a report, an amendment, a winner taken back and the end, and can follow them", () => {
    const start = after(hosted(4), mark(0));
    const amended = after(
      start,
      report(start, 1, { winner: 0 }),
      report(start, 1, { type: "amend", winner: 1 }),
    );
    expect(tablesOf(amended)[0]).toMatchObject({ winner: 1, buncos: [0] });
    const ended = after(amended, report(start, 1, { type: "take-back" }), { type: "end" }, mark(2));
    expect([buncosOf(ended), ended.standings()[0].total]).toEqual(["1010", 0]);
    expect(buncosOf(after(nextRound(start), mark(3)))).toBe("1001");
  });

  it("is not doubled or dropped by a report that brings marks of its own", () => {
    const game = after(hosted(4), mark(0), mark(1));
    expect(buncosOf(after(game, report(game, 1, { winner: 0, buncos: [1, 1, 2] })))).toBe("1210");
  });

  it("follows its player to a new seat, and stays with one who has left", () => {
    const game = after(
      hosted(9),
      mark(8),
      mark(0),
      { type: "leave", player: 0 },
      { type: "seat", ...FIRST },
    );
    const table = tablesOf(game).find(({ seats }) => seats.includes(8));
    expect([tablesOf(game).length, countOf(table, "buncos", 8)]).toEqual([2, 1]);
    expect(buncosOf(finishRound(game))).toBe("100000001");
    expect(buncosOf(after(game, mark(0, { type: "unmark" })))).toBe("000000001");
  });

  it("is refused for someone with no seat, and past the limit", () => {
    expect(codeOf(hosted(4), mark(7))).toBe("no-such-target");
    expect(codeOf(after(hosted(4), ...Array(40).fill(mark(0))), mark(1))).toBe("impossible-result");
  });
});

it("a winner can be taken back only in the present round", () => {
  const game = hosted(4);
  const takeBack = report(game, 1, { type: "take-back" });
  expect([codeOf(game, takeBack), codeOf(nextRound(game), takeBack)]).toEqual([
    "already-done",
    "not-now",
  ]);
});

it("a night that ended for want of people is taken up again, and seated once there are four", () => {
  const reopened = after(hosted(4), { type: "leave", player: 3 }, { type: "reopen" });
  expect([reopened.isOver, canSeatAgain(reopened.state)]).toEqual([false, false]);
  expect(canSeatAgain(after(reopened, { type: "arrive", name: "Di" }).state)).toBe(true);
});

describe("prizes", () => {
  const paid = (game) =>
    prizesOf(game.state).map(({ kind, winners }) => [kind, ...winners.map(({ amount }) => amount)]);

  it("pass on what nobody won, split a tie or follow its roll-off, and add most points", () => {
    const start = after(hosted(4), {
      type: "prizes",
      stake: 250,
      shares: { buncos: 50, wins: 30, points: 15 },
    });
    const game = after(start, report(start, 1, { scores: [21, 9] }));
    expect(paid(game)).toEqual([
      ["buncos"],
      ["wins", 334, 333],
      ["points", 167, 166],
      ["miniBuncos"],
      ["losses", 0, 0],
      ["travellingDie"],
    ]);
    const tie = { type: "break-tie", award: "wins" };
    const broken = after(game, { ...tie, player: 2 });
    expect(prizesOf(broken.state)[1]).toMatchObject({
      tied: [0, 2],
      winners: [{ player: 2, amount: 667 }],
    });
    expect([codeOf(game, { ...tie, player: 1 }), paid(after(broken, tie))]).toEqual([
      "impossible-result",
      paid(game),
    ]);
    const unscored = finishRound(nextRound(game));
    expect(prizesOf(unscored.state).map(({ kind }) => kind)).toEqual(
      awardsOf(game.state).map(({ kind }) => kind),
    );
  });
});

it("opens the frozen sample of a night in version 2", () => {
  const text = readFileSync(new URL("samples/hosted-v2.json", import.meta.url), "utf8");
  const game = loadGame(text);
  expect([buncosOf(game), game.entries()]).toEqual(["0100", JSON.parse(text).entries]);
  expect(prizesOf(game.state)[1].winners).toEqual([{ player: 3, amount: 1000 }]);
});
