import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { frozen } from "../../src/frozen.ts";
import { RULES } from "../../src/games.ts";
import { loadGame, replayGame, saveGame, seededDice, startGame } from "../../src/index.ts";
import { JOKER_RULES } from "../../src/yahtzee/index.ts";
import { playOut, vandalise } from "../helpers.ts";

const playersFrom = (min) =>
  fc.integer({ min, max: 8 }).map((count) => [..."ABCDEFGH".slice(0, count)]);
const withRules = fc.record({ players: playersFrom(1), rules: fc.constantFrom(...JOKER_RULES) });
const picks = fc.array(fc.nat(), { minLength: 1 });

/** The set-ups to try for each kind of game. */
const SETUPS = {
  yahtzee: withRules,
  scorepad: withRules,
  bunco: fc.record({ players: playersFrom(1) }),
  night: fc.record({ players: playersFrom(4), sets: fc.constant(1), realDice: fc.boolean() }),
};

/** Every moment of a game, in which each move that can be taken back is taken back once. */
function momentsOf(start, picks) {
  const moments = [start];
  for (let game = start; !game.isOver; moments.push(game)) {
    const moves = frozen(game.legalMoves());
    const isUndo =
      game.canUndo && game.entries(game.length - 2).every(({ move }) => move.type !== "undo");
    game = isUndo
      ? game.undo().game
      : game.after(moves[picks[game.length % picks.length] % moves.length]);
  }
  return moments;
}

it("has set-ups for every kind of game", () => {
  expect(Object.keys(SETUPS).sort()).toEqual(Object.keys(RULES).sort());
});

describe.each(Object.entries(SETUPS))("%s", (kind, setups) => {
  const games = fc
    .tuple(setups, fc.string())
    .map(([setup, seed]) => startGame(kind, frozen(setup), { dice: seededDice(seed) }));
  const check = (...args) => fc.assert(fc.property(games, ...args), { seed: 2, numRuns: 15 });

  it("ends with a winner under any legal play", () => {
    check(picks, (start, picks) => {
      const game = playOut(start, picks);
      const best = Math.max(...game.standings().map(({ total }) => total));
      expect(new Set(game.winners().map(({ total }) => total))).toEqual(new Set([best]));
      expect([game.legalMoves(), game.playersToMove()]).toEqual([[], []]);
    });
  });

  it("replays as it was played, undos and all", () => {
    let undos = 0;
    check(picks, (start, picks) => {
      const live = momentsOf(start, picks);
      const record = frozen(live.at(-1).toRecord());
      const states = (games) => JSON.stringify(games.map(({ state }) => state));
      expect(states([...replayGame(record)])).toBe(states(live));
      expect(saveGame(loadGame(saveGame(live.at(-1))))).toBe(saveGame(live.at(-1)));
      expect(start.entries()).toEqual([]);
      undos += record.entries.filter(({ move }) => move.type === "undo").length;
    });
    expect(undos).toBeGreaterThan(0);
  });

  it("names as the players to move just those who have a legal move", () => {
    for (const start of fc.sample(games, { seed: 3, numRuns: 4 })) {
      for (const game of momentsOf(start, [0, 43, 7])) {
        const movers = new Set(game.legalMoves().map((move) => game.moverOf(move)));
        expect(game.playersToMove()).toEqual([...movers].filter((player) => player !== undefined));
      }
    }
  });

  it("is not changed by anything that a caller does to what it takes or gives", () => {
    for (const setup of fc.sample(setups, { seed: 4, numRuns: 3 })) {
      const open = (setup, meta) => startGame(kind, setup, { dice: seededDice("vandal"), meta });
      const given = [structuredClone(setup), { id: "a" }];
      let game = open(...given);
      vandalise(given);
      let twin = open(setup, { id: "a" });
      while (!twin.isOver) {
        const pick = (moves) => moves[(twin.length * 7) % moves.length];
        const move = pick(game.legalMoves());
        const outcome = game.play(move);
        [game, twin] = [outcome.game, twin.after(pick(twin.legalMoves()))];
        vandalise([move, outcome, game.header, game.entries(game.length - 1)]);
        vandalise([game.legalMoves(), game.playersToMove(), game.standings(), game.winners()]);
        expect(JSON.stringify(game)).toBe(JSON.stringify(twin));
      }
      const record = structuredClone(twin.toRecord());
      const restored = [...replayGame(record)].at(-1);
      vandalise([record, restored, game.toRecord()]);
      for (const other of [game, restored]) {
        expect([saveGame(other), other.state]).toEqual([saveGame(twin), twin.state]);
      }
    }
  });

  it("refuses anything that is no move, without throwing", () => {
    const junk = fc.oneof(
      fc.anything(),
      fc.record({
        type: fc.constantFrom("roll", "score", "points"),
        keep: fc.string(),
        category: fc.anything(),
      }),
    );
    check(fc.array(junk, { minLength: 10 }), (game, moves) => {
      for (const move of moves) {
        expect(game.play(move).refusal.code).toBe("malformed-move");
        expect(game.append({ move }).refusal.code).toBe("malformed-move");
        expect(game.moverOf(move)).toBeUndefined();
      }
    });
  });
});
