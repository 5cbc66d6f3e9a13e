import { describe, expect, it } from "vitest";
import { Bunco, scoreRoll, scoringDice } from "../../src/bunco/index.ts";
import { afterRoll, startBunco, takePoints } from "../../src/bunco/state.ts";
import { scriptedDice, startGame } from "../../src/index.ts";
import { allRolls, faces, faultOf, playOut } from "../helpers.ts";

const start = (script, players = ["Ann"]) =>
  startGame("bunco", { players }, { dice: scriptedDice(faces(script)) });
const ROLL = { type: "roll" };
const CALL = { type: "call" };

describe("scoreRoll", () => {
  it.each([1, 2, 3, 4, 5, 6])(
    "scores all 216 rolls of round %i as counting says it must",
    (round) => {
      const counts = {};
      for (const dice of allRolls(3)) {
        const { kind, points } = scoreRoll(dice, round);
        counts[`${kind} ${points}`] = (counts[`${kind} ${points}`] ?? 0) + 1;
      }
      expect(counts).toEqual({
        "bunco 21": 1,
        "mini-bunco 5": 5,
        "targets 2": 3 * 5,
        "targets 1": 3 * 5 ** 2,
        "miss 0": 5 ** 3 - 5,
      });
    },
  );

  it("refuses what is no roll or no round", () => {
    expect(faultOf(() => scoreRoll([1, 2], 1)).code).toBe("invalid-dice");
    expect(faultOf(() => scoreRoll([1, 2, 3], 7))).toEqual({
      code: "invalid-round",
      message: "The rounds are 1 to 6, not 7.",
    });
  });
});

it.each([
  ["444", [0, 1, 2]],
  ["222", [0, 1, 2]],
  ["424", [0, 2]],
  ["242", [1]],
  ["221", []],
])("in round 4, the dice of %s that scored are %j", (dice, positions) => {
  expect(scoringDice(faces(dice), 4)).toEqual(positions);
});

describe("quick Bunco", () => {
  it("scores a Bunco only when it is called, and does not cap the points", () => {
    const game = start("112 111", ["Ann", "Bo"]).after(ROLL);
    expect(game.play(CALL).refusal.code).toBe("nothing-to-call");
    const uncalled = game.after(ROLL);
    expect([uncalled.state.sheets[0].total, uncalled.legalMoves()]).toEqual([2, [CALL]]);
    expect(uncalled.play(ROLL).refusal.code).toBe("call-first");
    expect(uncalled.after(CALL).state).toMatchObject({
      player: 1,
      sheets: [{ rounds: [23], buncos: 1 }, { rounds: [] }],
    });
  });

  it("counts two Buncos in one round, ends after round 6 and shares a tie", () => {
    const game = playOut(start(`111 111 ${"134 ".repeat(2)} ${"112 ".repeat(8)}`, ["Ann", "Bo"]));
    expect(game.state).toMatchObject({ round: 6, sheets: [{ buncos: 1 }, { buncos: 1 }] });
    expect(game.winners().map(({ total }) => total)).toEqual([21, 21]);
    expect(game.play(ROLL).refusal.code).toBe("game-over");
  });

  it("has exactly the known mean, spread, chance of a Bunco and best round", () => {
    // Follows every way that a round can go, merging those with the same points so far.
    const round = { mean: 0, meanSquare: 0, bunco: 0, best: 0 };
    const open = new Map([[0, { chance: 1, state: startBunco({ players: [{ name: "Ann" }] }) }]]);
    for (let points = 0; open.has(points); points++) {
      const { chance, state } = open.get(points);
      for (const dice of allRolls(3)) {
        const rolled = afterRoll(state, dice);
        const next = rolled.mustCall ? takePoints(rolled) : rolled;
        const { total, buncos } = next.sheets[0];
        if (next.round === 1) {
          open.set(total, { state: next, chance: (open.get(total)?.chance ?? 0) + chance / 216 });
          continue;
        }
        round.mean += (chance / 216) * total;
        round.meanSquare += (chance / 216) * total ** 2;
        round.bunco += (chance / 216) * buncos;
        round.best = Math.max(round.best, total);
      }
    }
    expect(6 * round.mean).toBeCloseTo(7.487399, 6);
    expect(Math.sqrt(6 * (round.meanSquare - round.mean ** 2))).toBeCloseTo(6.441716, 6);
    expect(100 * (1 - (1 - round.bunco) ** 6)).toBeCloseTo(4.8572, 4);
    expect(round.best).toBe(41);
  });
});

describe("Bunco", () => {
  it("tells a game line by line", () => {
    const lines = new Bunco(scriptedDice(faces("333 234 222 112 112 112 112"))).play();
    expect(lines.slice(0, 10)).toEqual([
      "Welcome to the Bunco Game",
      "ROUND 1",
      "You rolled a 3 and a 3 and a 3",
      "MINI-BUNCO!",
      "You rolled a 2 and a 3 and a 4",
      "Your score for round 1 is 5",
      "ROUND 2",
      "You rolled a 2 and a 2 and a 2",
      "BUNCO!",
      "Your score for round 2 is 21",
    ]);
    expect(lines.at(-1)).toBe("Score for all rounds is 26");
  });

  it("gives the lines so far before its dice run out", () => {
    const lines = [];
    const { code } = faultOf(() => {
      for (const line of new Bunco(scriptedDice(faces("234 1"))).lines()) lines.push(line);
    });
    expect([code, ...lines.slice(-2)]).toEqual([
      "out-of-dice",
      "Your score for round 1 is 0",
      "ROUND 2",
    ]);
  });
});
