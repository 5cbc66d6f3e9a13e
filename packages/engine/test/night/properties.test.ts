import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadGame, saveGame, seededDice, startGame } from "../../src/index.ts";
import { range } from "../../src/lists.ts";
import { HOUSE_RULES, ROTATIONS, teamOf } from "../../src/night/index.ts";
import { rotate } from "../../src/night/rotation.ts";
import { names, seatingOf, tablesOf } from "./nights.ts";

const SLOW = { timeout: 120_000 };
const pairsOf = (seating) => seating.flatMap((seats) => [teamOf(seats, 0), teamOf(seats, 1)]);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const isPerson = (sitter) => sitter !== null;

function start(count, setup, seed) {
  return startGame(
    "night",
    { players: names(count), sets: 1, ...setup },
    { dice: seededDice(seed) },
  );
}

/** Picks from lists, repeatably. */
function picker(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 101 });
  let used = 0;
  return (list) => list[numbers[used++ % numbers.length] % list.length];
}

function expectSoundSeating(game) {
  const seating = seatingOf(game);
  const { present } = game.state;
  expect(seating.map(({ length }) => length)).toEqual(Array(Math.ceil(present.length / 4)).fill(4));
  expect(ascending(seating.flat().filter(isPerson))).toEqual(ascending(present));
  expect(pairsOf(seating).filter((pair) => !pair.some(isPerson))).toEqual([]);
}

function expectSplit(before, after) {
  const people = (seating) => pairsOf(seating).filter((pair) => pair.every(isPerson));
  const earlier = new Set(people(before).map((pair) => ascending(pair).join()));
  expect(people(after).filter((pair) => earlier.has(ascending(pair).join()))).toEqual([]);
}

function expectSheetsAddUp({ state }) {
  const finished = state.rounds.flatMap(({ tables }) =>
    tables.filter((t) => t.winner !== undefined),
  );
  const sat = state.players.map((_, p) => finished.filter(({ seats }) => seats.includes(p)).length);
  expect(state.sheets.map(({ wins, losses }) => wins + losses)).toEqual(sat);
}

/** Those who must move: everyone from a removed table, and one for each team still left empty. */
function fewestMoves(rotated, present) {
  const tables = Math.ceil(present.length / 4);
  const kept = pairsOf(range(tables).map((table) => rotated[table] ?? []));
  const stays = (sitter) => present.includes(sitter);
  const emptyTeams = kept.filter((pair) => !pair.some(stays)).length;
  const seatless = present.length - kept.flat().filter(stays).length;
  return rotated.slice(tables).flat().filter(stays).length + Math.max(0, emptyTeams - seatless);
}

/** Plays a set at every size, with tables reporting in any order, and checks every seating. */
function atEverySize(rotation, { afterSeat, betweenRounds = (game) => game }) {
  for (let count = 4; count <= 100; count++) {
    const pick = picker(count);
    let game = start(count, { rotation, realDice: true }, `${count}`);
    while (!game.isOver) {
      const [before, move] = [game, pick(game.legalMoves())];
      game = game.after(move);
      if (move.type === "seat") expectSoundSeating(game);
      if (move.type === "seat" && move.round > 1) afterSeat(before, game);
      if (game.legalMoves()[0]?.type === "seat") game = betweenRounds(game, pick);
    }
    expectSheetsAddUp(game);
  }
}

/** Up to six people leave, arrive or come back. */
function comeAndGo(start, pick) {
  return range(pick([0, 1, 1, 2, 6])).reduce((game) => {
    const { players, present } = game.state;
    const leaving = { type: "leave", player: pick(present) };
    const arrivals = [pick(players).name, `Q${game.length}`].map((name) => ({
      type: "arrive",
      name,
    }));
    return game.play(pick([leaving, leaving, ...arrivals])).game ?? game;
  }, start);
}

function expectFewestMoved(before, game) {
  const rotated = rotate(tablesOf(before), game.state.rotation);
  const now = seatingOf(game).flat();
  const moved = rotated
    .flat()
    .filter((p, seat) => isPerson(p) && now.includes(p) && now[seat] !== p);
  expect(moved).toHaveLength(fewestMoves(rotated, game.state.present));
}

describe.each(ROTATIONS)("under %s", (rotation) => {
  it("every size seats everyone once, splits pairs and keeps ghosts apart", SLOW, () => {
    atEverySize(rotation, {
      afterSeat: (before, game) => expectSplit(seatingOf(before), seatingOf(game)),
    });
  });

  it("every size copes with people who come and go, and moves the fewest", SLOW, () => {
    atEverySize(rotation, { afterSeat: expectFewestMoved, betweenRounds: comeAndGo });
  });
});

const setups = fc.record({
  rotation: fc.constantFrom(...ROTATIONS),
  houseRules: fc.subarray([...HOUSE_RULES]),
});

it("a rolled night ends, adds up, and replays as it was played", SLOW, () => {
  const property = fc.property(
    fc.integer({ min: 4, max: 21 }),
    setups,
    fc.nat(),
    (n, setup, seed) => {
      const pick = picker(seed);
      let game = start(n, setup, `${seed}`);
      while (!game.isOver) game = game.after(pick(game.legalMoves()));
      expectSheetsAddUp(game);
      expect(game.state.bells).toBe(6);
      for (const { scores, winner } of game.state.rounds.flatMap(({ tables }) => tables)) {
        expect(scores[winner]).toBeGreaterThan(scores[1 - winner]);
      }
      expect(loadGame(saveGame(game)).state).toEqual(game.state);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 12 });
});

it(
  "corrections change no seating, no earlier game, and give the sheets a recount would",
  SLOW,
  () => {
    const property = fc.property(
      fc.integer({ min: 4, max: 30 }),
      setups,
      fc.nat(),
      (n, setup, seed) => {
        const pick = picker(seed);
        let game = start(n, { ...setup, realDice: true }, `${seed}`);
        while (!game.isOver) game = game.after(pick(game.legalMoves()));
        const [played, snapshot] = [game, structuredClone(game.state)];
        for (const _ of range(20)) {
          const { set, round, tables } = pick(game.state.rounds);
          const table = pick(range(tables.length));
          const buncos = range(pick([0, 1, 2])).map(() =>
            pick(tables[table].seats.filter(isPerson)),
          );
          game = game.after({
            type: "correct",
            set,
            round,
            table: table + 1,
            winner: pick([0, 1]),
            buncos,
          });
        }
        const allTables = ({ state }) => state.rounds.flatMap(({ tables }) => tables);
        expect(allTables(game).map(({ seats }) => seats)).toEqual(
          allTables(played).map(({ seats }) => seats),
        );
        expect(played.state).toEqual(snapshot);
        expectSheetsAddUp(game);
        const recount = range(n).map((player) => ({
          wins: allTables(game).filter(({ seats, winner }) =>
            teamOf(seats, winner).includes(player),
          ).length,
          buncos: allTables(game)
            .flatMap(({ buncos }) => buncos)
            .filter((p) => p === player).length,
        }));
        expect(game.state.sheets).toMatchObject(recount);
        expect(loadGame(saveGame(game)).state).toEqual(game.state);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 30 });
  },
);
