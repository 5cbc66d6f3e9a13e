import { inspect } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Die, scriptedDice, seededDice } from "../../src/index.ts";
import { faultOf } from "../helpers.ts";

const rolls = (die, count) => Array.from({ length: count }, () => die.roll());

afterEach(() => vi.restoreAllMocks());

describe("Die", () => {
  it("shows 1 until it is rolled, and then what it rolled", () => {
    const die = new Die(6, scriptedDice([4]));
    expect([die.getFaceValue(), die.getValue()]).toEqual([1, 1]);
    expect([die.roll(), die.getFaceValue(), die.getValue()]).toEqual([4, 4, 4]);
  });

  it.each([Die.MIN_FACES, 6, 20, 257])(
    "with %i faces shows each of them, and no other",
    (count) => {
      const seen = new Set(rolls(new Die(count, seededDice("faces")), count * 15));
      expect([seen.size, Math.min(...seen), Math.max(...seen)]).toEqual([count, 1, count]);
    },
  );

  it.each([undefined, 3, 0, -8, 4.5, Number.NaN, Infinity, 2 ** 53, "8", null])(
    "has six faces when asked for %s",
    (count) => {
      expect(new Set(rolls(new Die(count, seededDice("six")), 100))).toEqual(
        new Set([1, 2, 3, 4, 5, 6]),
      );
    },
  );

  it("uses the whole range of the largest die", () => {
    const seen = rolls(new Die(Number.MAX_SAFE_INTEGER, seededDice("large")), 50);
    expect(seen.every(Number.isSafeInteger)).toBe(true);
    expect(Math.max(...seen)).toBeGreaterThan(2 ** 52);
  });

  it.each([
    [0, 1],
    [255, 6],
  ])("shows a real face when every random byte is %i", (byte, face) => {
    vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(byte));
    expect(new Die().roll()).toBe(face);
  });

  it("refuses a face that its source should not have given", () => {
    const die = new Die(6, { origin: { kind: "custom" }, roll: () => [7] });
    expect(faultOf(() => die.roll())).toEqual({
      code: "invalid-dice",
      message: "A die shows 1 to 6, not 7.",
    });
    expect(die.getValue()).toBe(1);
  });
});

it("prints its face, and tells how many faces it has", () => {
  const die = new Die(20, scriptedDice([17]));
  die.roll();
  expect([`${die}`, inspect(die), die.getNumberOfFaces()]).toEqual(["17", "17", 20]);
  expect(new Die(3).getNumberOfFaces()).toBe(6);
});
