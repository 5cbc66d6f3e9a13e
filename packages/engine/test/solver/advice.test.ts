import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frozen } from "../../src/frozen.ts";
import { startGame } from "../../src/index.ts";
import { moveFromAdvice, solve } from "../../src/solver/index.ts";
import { boxOptions, CATEGORIES, possiblePoints } from "../../src/yahtzee/index.ts";
import { allRolls, faces, faultOf, playOut, vandalise, yahtzeeAfter } from "../helpers.ts";

const solver = await solve();

/** A card with the least in every box but those left open. */
const allBut = (...open) =>
  Object.fromEntries(
    CATEGORIES.filter((box) => !open.includes(box)).map((box) => [box, possiblePoints(box)[0]]),
  );

const advise = (dice, rollsLeft, boxes) => solver.advise({ dice: faces(dice), rollsLeft, boxes });

const positions = fc.record({
  dice: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 }),
  rollsLeft: fc.integer({ min: 0, max: 2 }),
  boxes: fc
    .subarray([...CATEGORIES], { maxLength: 12 })
    .chain((filled) =>
      fc.record(
        Object.fromEntries(filled.map((box) => [box, fc.constantFrom(...possiblePoints(box))])),
      ),
    ),
});

describe("expected totals that can be worked out by hand", () => {
  test("with only Chance open, a die is worth 3.5 with one roll left and 4.25 with two", () => {
    expect(advise("14456", 1, allBut("chance"))[0]).toEqual({
      keep: [4, 4, 5, 6],
      positions: [1, 2, 3, 4],
      expected: expect.closeTo(19 + 3.5, 6),
    });
    expect(advise("14456", 2, allBut("chance"))[0]).toMatchObject({
      keep: [5, 6],
      expected: expect.closeTo(11 + 3 * 4.25, 6),
    });
  });

  test("four alike become a Yahtzee in 11 of 36 tries", () => {
    const [best] = advise("33335", 2, allBut("yahtzee"));
    expect(best.expected).toBeCloseTo(5 + (50 * 11) / 36, 6);
  });

  test("the upper bonus counts once, whether it is earned already or by this box", () => {
    const upper = { twos: 10, threes: 15, fours: 12, fives: 25 };
    const total = (open, more) => advise("11126", 0, { ...allBut(open), ...upper, ...more })[0];
    expect(total("ones").expected).toBe(62 + 3 + 35 + 5);
    expect(total("chance", { ones: 1 }).expected).toBe(63 + 35 + 11);
    expect(total("chance").expected).toBe(62 + 11);
  });

  test("earlier extra Yahtzees count only when they are given", () => {
    const boxes = { ...allBut("largeStraight"), yahtzee: 50 };
    const position = { dice: faces("44444"), rollsLeft: 0, boxes };
    expect(solver.advise(position)).toEqual([
      { score: "largeStraight", points: 40, bonus: 100, expected: 195 },
    ]);
    expect(solver.advise({ ...position, yahtzeeBonus: 200 })[0].expected).toBe(395);
  });
});

test("a forced joker leaves one box, and the other rules leave them all", async () => {
  const position = { dice: faces("44444"), rollsLeft: 0, boxes: { yahtzee: 50 } };
  expect(solver.advise(position)).toMatchObject([{ score: "fours", points: 20, bonus: 100 }]);
  expect((await solve("free")).advise(position)).toHaveLength(12);
});

describe("advice on a game's state", () => {
  const players = ["Ann", "Bo"];
  const game = yahtzeeAfter(["12345 chance", "66661 sixes", "11123 ones", "61626"], {
    players,
    next: "3 4",
  });

  test("uses the card of the player whose turn it is", () => {
    expect(solver.advise(game.state)).toEqual(advise("61626", 2, { sixes: 24 }));
  });

  test("counts that player's extra Yahtzees", () => {
    const { state } = yahtzeeAfter(["66666 yahtzee", "66666 sixes", "12345"]);
    const [without] = advise("12345", 2, { yahtzee: 50, sixes: 30 });
    expect(solver.advise(state)[0].expected).toBeCloseTo(without.expected + 100, 9);
  });

  test("uses boxes that were put beside it", () => {
    expect(solver.advise({ ...game.state, boxes: { ones: 1 } })).toEqual(
      advise("61626", 2, { ones: 1 }),
    );
  });

  test("becomes the move that follows it", () => {
    const options = solver.advise(game.state);
    const sixes = moveFromAdvice(options.find(({ keep }) => keep?.join() === "6,6,6"));
    expect(game.after(sixes).state.dice).toEqual(faces("63646"));
    const chance = moveFromAdvice(options.find(({ score }) => score === "chance"));
    expect(chance).toEqual({ type: "score", category: "chance" });
  });

  test("is the caller's own copy", () => {
    const before = structuredClone(solver.advise(game.state));
    vandalise(solver.advise(game.state));
    expect(solver.advise(game.state)).toEqual(before);
  });

  test.each([
    ["before a roll", yahtzeeAfter([]), "invalid-position", "Roll first"],
    ["after the end", playOut(startGame("yahtzee", { players })), "invalid-position", "is over"],
    [
      "under other rules",
      yahtzeeAfter(["12345"], { rules: "free" }),
      "invalid-setup",
      '"free" rules',
    ],
    ["for a score pad", startGame("scorepad", { players }), "invalid-position", "game of Yahtzee"],
    ["for Bunco", startGame("bunco", { players }), "invalid-position", "game of Yahtzee"],
  ])("is refused %s", (_, { state }, code, words) => {
    expect(faultOf(() => solver.advise(state))).toEqual({
      code,
      message: expect.stringContaining(words),
    });
  });
});

test("par is the average of the best advice over all first rolls", () => {
  const total = allRolls(5).reduce(
    (sum, dice) => sum + solver.advise({ dice, rollsLeft: 2 })[0].expected,
    0,
  );
  expect(total / 6 ** 5).toBeCloseTo(solver.expected, 4);
});

test("advice lists each legal box and each distinct keep once, best first", () => {
  const check = (position) => {
    const { dice, rollsLeft, boxes } = frozen(position);
    const options = solver.advise(position);
    const scores = options.filter((option) => option.score).map(({ score }) => score);
    const legal = boxOptions(boxes, dice).map(({ category }) => category);
    expect(scores.sort()).toEqual(legal.sort());

    const keeps = options.filter((option) => option.keep);
    const subsets = [...new Set(dice)].reduce(
      (count, face) => count * (dice.filter((die) => die === face).length + 1),
      1,
    );
    expect(keeps).toHaveLength(rollsLeft === 0 ? 0 : subsets - 1);
    expect(new Set(keeps.map(({ keep }) => keep.join())).size).toBe(keeps.length);
    for (const { keep, positions } of keeps) {
      expect(positions.map((at) => dice[at]).sort()).toEqual(keep);
    }
    options.slice(1).forEach(({ expected }, above) => {
      expect(expected).toBeLessThan(options[above].expected + 1e-8);
    });
  };
  fc.assert(fc.property(positions, check), { seed: 1, numRuns: 200 });
});

test("a keep of four is worth the mean of the best advice after its six rolls", () => {
  const check = ({ dice, rollsLeft, boxes }) => {
    const { keep, expected } = solver
      .advise({ dice, rollsLeft: rollsLeft || 1, boxes })
      .find((option) => option.keep?.length === 4);
    const after = (face) => ({ dice: [...keep, face], rollsLeft: (rollsLeft || 1) - 1, boxes });
    const best = faces("123456").map((face) => solver.advise(after(face))[0].expected);
    expect(best.reduce((a, b) => a + b) / 6).toBeCloseTo(expected, 4);
  };
  fc.assert(fc.property(positions, check), { seed: 2, numRuns: 200 });
});

test.each([
  [{ dice: [1, 2, 3, 4] }, "Expected 5 dice, but got 4."],
  [{ dice: [1, 2, 3, 4, 7] }, "A die shows 1 to 6, not 7."],
  [{ rollsLeft: 3 }, "After a roll there are 0, 1 or 2 rolls left, not 3."],
  [{ rollsLeft: "1" }, 'After a roll there are 0, 1 or 2 rolls left, not "1".'],
  [{ boxes: { twos: 7 } }, "Twos can hold 0, 2, 4, 6, 8 or 10, not 7."],
  [{ boxes: { fullHouse: 20 } }, "Full House can hold 0 or 25, not 20."],
  [{ boxes: { chance: 0 } }, "Chance can hold 5 to 30, not 0."],
  [{ boxes: { fourOfAKind: 4 } }, "Four of a Kind can hold 0 or 5 to 30, not 4."],
  [{ boxes: { pair: 4 } }, 'There is no box called "pair".'],
  [{ boxes: null }, "A card gives the points of each filled box by name, not null."],
  [{ boxes: allBut() }, "Every box is filled, so the game is over."],
  [{ yahtzeeBonus: 100 }, "Extra Yahtzees can't have earned 100 on this card."],
])("%j is refused", (change, message) => {
  const position = { dice: faces("11666"), rollsLeft: 2, ...change };
  const code = change.dice ? "invalid-dice" : "invalid-position";
  expect(faultOf(() => solver.advise(position))).toEqual({ code, message });
});
