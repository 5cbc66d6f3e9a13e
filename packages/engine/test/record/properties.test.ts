import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { frozen } from "../../src/frozen.ts";
import { loadGame, replayGame, saveGame, seededDice, startGame } from "../../src/index.ts";
import { JOKER_RULES } from "../../src/yahtzee/index.ts";
import { playOut } from "../helpers.ts";

const players = fc.integer({ min: 1, max: 8 }).map((count) => [..."ABCDEFGH".slice(0, count)]);
const withRules = fc.record({ players, rules: fc.constantFrom(...JOKER_RULES) });
const picks = fc.array(fc.nat(), { minLength: 1 });

describe.each([
  ["yahtzee", withRules],
  ["scorepad", withRules],
  ["bunco", fc.record({ players })],
])("%s", (kind, setups) => {
  const games = fc
    .tuple(setups, fc.string())
    .map(([setup, seed]) => startGame(kind, frozen(setup), { dice: seededDice(seed) }));
  const check = (...args) => fc.assert(fc.property(games, ...args), { seed: 2, numRuns: 15 });

  it("ends with a winner under any legal play", () => {
    check(picks, (start, picks) => {
      const game = playOut(start, picks);
      const best = Math.max(...game.standings().map(({ total }) => total));
      expect(new Set(game.winners().map(({ total }) => total))).toEqual(new Set([best]));
      expect(game.legalMoves()).toEqual([]);
    });
  });

  it("replays as it was played, undos and all, and changes nothing that it is given", () => {
    check(picks, (start, picks) => {
      const live = [start];
      for (let game = start, turn = 0; !game.isOver; turn++, live.push(game)) {
        frozen(game.state);
        const moves = frozen(game.legalMoves());
        const isUndo = turn % 7 === 3 && game.canUndo;
        game = isUndo
          ? game.undo().game
          : game.after(moves[picks[turn % picks.length] % moves.length]);
      }
      const record = frozen(live.at(-1).toRecord());
      const states = (games) => JSON.stringify(games.map(({ state }) => state));
      expect(states([...replayGame(record)])).toBe(states(live));
      expect(saveGame(loadGame(saveGame(live.at(-1))))).toBe(saveGame(live.at(-1)));
      expect(start.entries()).toEqual([]);
    });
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
      }
    });
  });
});
