import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { solve } from "../../src/solver/index.ts";
import { States } from "../../src/solver/states.ts";
import { CATEGORIES } from "../../src/yahtzee/index.ts";
import { built } from "./built.ts";

// A whole plain solve takes 20 seconds, so this one stops at the last three turns of one card.
beforeEach(() => {
  const { everySet } = States.prototype;
  vi.spyOn(States.prototype, "everySet").mockImplementation(function () {
    const filled = this.of(position.boxes).set;
    return everySet.call(this).filter((set) => (set & filled) === filled);
  });
});

const OPEN = ["sixes", "largeStraight", "chance"];
const zeros = CATEGORIES.filter((box) => !OPEN.includes(box)).map((box) => [box, 0]);
const boxes = { ...Object.fromEntries(zeros), fours: 20, fives: 25, yahtzee: 50 };
const position = { dice: [2, 3, 4, 6, 6], rollsLeft: 2, boxes };
const fromKernel = await built("index").solve();

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["is missing", undefined],
  ["refuses the kernel", { compile: () => Promise.reject(new Error("no SIMD")) }],
])("where WebAssembly %s, the fall-back gives the kernel's advice", async (_, host) => {
  vi.stubGlobal("WebAssembly", host);
  const solver = await solve();
  expect([fromKernel.method, solver.method]).toEqual(["simd", "plain"]);
  expect(solver.advise(position)).toEqual(
    fromKernel
      .advise(position)
      .map((option) => ({ ...option, expected: expect.closeTo(option.expected, 3) })),
  );
});
