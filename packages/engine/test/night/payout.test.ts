import fc from "fast-check";
import { expect, it } from "vitest";
import { sum } from "../../src/lists.ts";
import { awardsOf, PRIZE_KINDS, payoutOf, pointsOf, prizesOf } from "../../src/night/index.ts";
import { codeOf, finishRound, hosted, nextRound, report, seated } from "./nights.ts";

const after = (game, ...moves) => moves.reduce((now, move) => now.after(move), game);
const mark = (player, kind = "buncos") => ({ type: "mark", set: 1, round: 1, mark: kind, player });
const noShow = (player) => ({ type: "no-show", player });
const owed = ({ state }) => payoutOf(state).owed.map(({ player, amount }) => [player, amount]);

const AMOUNTS = { buncos: 2500, miniBuncos: 2000, losses: 1500, travellingDie: 1200 };
const PRIZES = { type: "prizes", stake: 600, shares: {}, amounts: AMOUNTS };
// Player 0 has the most Buncos, the most mini Buncos and the die, and player 1 wins a roll-off.
const NIGHT = after(
  finishRound(hosted(12)),
  ...[mark(0), mark(4), mark(2), mark(0)],
  ...[0, 0, 4].map((player) => mark(player, "miniBuncos")),
  { type: "break-tie", award: "losses", player: 1 },
  PRIZES,
);

it("pays 25, 20, 15 and 12 from a pot of 72, in one sum for each person", () => {
  expect(payoutOf(NIGHT.state)).toEqual({
    pot: 7200,
    owed: [
      { player: 0, amount: 5700, awards: ["buncos", "miniBuncos", "travellingDie"] },
      { player: 1, amount: 1500, awards: ["losses"] },
    ],
    supplies: 0,
    leftOver: 0,
    short: 0,
    spread: [],
  });
});

it("leaves what the amounts don't need in the pot, and cuts them when it is short", () => {
  expect(payoutOf(after(NIGHT, { type: "arrive", name: "Late" }).state).leftOver).toBe(600);
  const short = after(NIGHT, { ...PRIZES, supplies: 3600 });
  expect(payoutOf(short.state)).toMatchObject({ supplies: 3600, short: 3600, leftOver: 0 });
  expect(owed(short)).toEqual([
    [0, 2850],
    [1, 750],
  ]);
});

it("names the awards whose money was spread, most points among them if no scores were kept", () => {
  const shares = { buncos: 20, wins: 50, points: 30 };
  const game = after(finishRound(hosted(4)), { type: "prizes", stake: 100, shares });
  expect(payoutOf(game.state).spread).toEqual(["buncos", "points"]);
});

it("gives each person their largest prize, and the others to the next in line", () => {
  const game = after(NIGHT, { ...PRIZES, onePrizeEach: true });
  expect(owed(game)).toEqual([
    [0, 2500],
    [4, 2000],
    [1, 1500],
    [2, 1200],
  ]);
  expect(prizesOf(game.state).at(-1)).toMatchObject({ kind: "travellingDie", passedOver: [0] });
});

it.each([
  [1000, 1000, 600],
  [400, 500, 500],
])("with a sole prize of %i and a six-way tie for 3000, pays her %i", (buncos, hers, theirs) => {
  const prizes = { ...PRIZES, amounts: { wins: 3000, buncos }, onePrizeEach: true };
  const marks = [mark(0), mark(0), mark(1)];
  const paid = new Map(owed(after(finishRound(hosted(12)), ...marks, prizes)));
  expect([paid.get(0), paid.get(2)]).toEqual([hers, theirs]);
});

it("takes a no-show out of the pot, the awards and the die, until she comes after all", () => {
  const game = after(NIGHT, { type: "end" }, noShow(0));
  expect([payoutOf(game.state).pot, game.state.dieHolder]).toEqual([6600, 2]);
  expect(awardsOf(game.state)[0]).toEqual({ kind: "buncos", players: [2, 4], count: 1 });
  expect(owed(after(game, { type: "came", player: 0 }))).toEqual(owed(NIGHT));
  const back = after(
    NIGHT,
    noShow(0),
    { type: "leave", player: 0 },
    { type: "arrive", name: "P0" },
  );
  expect(owed(back)).toEqual(owed(NIGHT));
  expect([codeOf(game, noShow(0)), codeOf(game, noShow(12)), codeOf(seated(4), noShow(0))]).toEqual(
    ["already-done", "no-such-target", "not-now"],
  );
});

it("has points only for those whose every round was scored", () => {
  const start = hosted(8);
  const game = nextRound(start.after(report(start, 1, { scores: [21, 9] })));
  expect(pointsOf(game.state)).toEqual([21, 9, 21, 9, ...Array(4).fill(undefined)]);
});

it("accounts for the pot exactly, in whole hundredths, however the prizes are set", () => {
  const amount = fc.oneof(fc.nat(3000), fc.nat(1e8));
  const byAward = (figure) => fc.dictionary(fc.constantFrom(...PRIZE_KINDS), figure);
  const stakes = fc.record(
    {
      stake: amount,
      shares: byAward(fc.nat(100)),
      amounts: byAward(amount),
      supplies: amount,
      onePrizeEach: fc.boolean(),
    },
    { requiredKeys: ["stake", "shares"] },
  );
  const people = fc.integer({ min: 6, max: 30 });
  const [rollers, absent] = [fc.array(fc.nat(5)), fc.uniqueArray(fc.nat(5), { maxLength: 6 })];
  fc.assert(
    fc.property(people, stakes, rollers, absent, (people, stakes, rollers, absent) => {
      const { state } = after(
        finishRound(hosted(people)),
        { type: "prizes", ...stakes },
        ...rollers.map((player) => mark(player)),
        ...absent.map(noShow),
      );
      const { pot, owed, supplies, leftOver } = payoutOf(state);
      const winners = prizesOf(state).flatMap((prize) => prize.winners);
      const parts = [...winners.map(({ amount }) => amount), supplies, leftOver];
      expect(parts.every((part) => Number.isInteger(part) && part >= 0)).toBe(true);
      expect([pot, sum(parts)]).toEqual(Array(2).fill((people - absent.length) * stakes.stake));
      const asked = stakes.amounts ? sum(Object.values(stakes.amounts)) : pot;
      const due = absent.length < people ? Math.min(asked, pot - supplies) : 0;
      expect(sum(owed.map(({ amount }) => amount))).toBe(due);
      const players = winners.map(({ player }) => player);
      expect(players.filter((player) => absent.includes(player))).toEqual([]);
      if (stakes.onePrizeEach) expect(new Set(players).size).toBe(players.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
