import { describe, expect, it } from "vitest";
import { drawFaces } from "../../src/dice/draw.ts";
import { fairDice, scriptedDice, secureDice, seededDice } from "../../src/index.ts";
import { faultOf, vandalise } from "../helpers.ts";

const SECRET = "ab".repeat(32);

describe("fairness", () => {
  it("gives each face exactly the same share of the possible bytes", () => {
    const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const counts = Array(6).fill(0);
    for (const face of drawFaces(() => everyByte, 192, 6)) counts[face - 1]++;
    expect(counts).toEqual([32, 32, 32, 32, 32, 32]);
  });

  it.each([
    ["secure", secureDice()],
    ["seeded", seededDice("fairness")],
    ["fair", fairDice(SECRET, ["nonce"])],
  ])("%s dice pass a chi-squared test on pairs of faces", (_name, source) => {
    const pairs = 36_000;
    const counts = Array(36).fill(0);
    for (let roll = 0; roll < pairs / 5; roll++) {
      const dice = source.roll([roll], 10);
      for (let at = 0; at < 10; at += 2) counts[(dice[at] - 1) * 6 + dice[at + 1] - 1]++;
    }
    const due = pairs / 36;
    const chiSquared = counts.reduce((sum, count) => sum + (count - due) ** 2 / due, 0);
    // With 35 degrees of freedom, fair dice pass 115 less than once in a billion runs.
    expect(chiSquared).toBeLessThan(115);
  });
});

describe("seeded dice", () => {
  it("are frozen: saved games depend on these faces", () => {
    expect(seededDice("rattlecup").roll([0, 1, 1], 12)).toMatchInlineSnapshot(`
      [
        3,
        5,
        5,
        6,
        1,
        6,
        2,
        5,
        1,
        6,
        5,
        1,
      ]
    `);
  });

  it("depend on the position, and not on what was rolled before", () => {
    const dice = seededDice("order");
    const five = dice.roll([0, 1, 2], 5);
    expect(dice.roll([1, 1, 2], 5)).not.toEqual(five);
    expect(dice.roll([0, 1, 2], 2)).toEqual(five.slice(0, 2));
  });
});

describe("fair dice", () => {
  it("change with any nonce, and with where one nonce ends", () => {
    const rolls = [[], ["ab"], ["a", "b"]].map((nonces) =>
      fairDice(SECRET, nonces).roll([0], 20).join(""),
    );
    expect(new Set(rolls).size).toBe(3);
  });

  it("are not changed through their origin, or the list that they were given", () => {
    const nonces = ["a"];
    const dice = fairDice(SECRET, nonces);
    vandalise([nonces, dice.origin]);
    expect(dice.roll([0], 20)).toEqual(fairDice(SECRET, ["a"]).roll([0], 20));
  });
});

describe("bad input", () => {
  it.each([
    [() => scriptedDice([1, 0]), "invalid-dice", "No die shows 0."],
    [() => scriptedDice("12"), "invalid-dice", 'Expected a list of faces, but got "12".'],
    [() => scriptedDice([7]).roll([], 1), "invalid-dice", "A die shows 1 to 6, not 7."],
    [
      () => scriptedDice([1, 2]).roll([], 3),
      "out-of-dice",
      "The dice ran out: only 2 faces were given.",
    ],
    [() => seededDice(42), "invalid-dice", "A seed is text of up to 1000 characters."],
    [() => fairDice("abc"), "invalid-dice", "A secret is 64 lower-case hexadecimal digits."],
  ])("%s", (call, code, message) => {
    expect(faultOf(call)).toEqual({ code, message });
  });
});
