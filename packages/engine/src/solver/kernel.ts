import { SIDES } from "../dice/faces.ts";
import { itemAt } from "../lists.ts";
import { UPPER_BONUS } from "../yahtzee/card.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { KERNEL_BYTES } from "./kernel.generated.ts";
import { LARGER } from "./lattice.ts";
import { FIVE_ALIKE_ROLLS, OUTCOMES, placingsOf } from "./scoring.ts";
import {
  EARNS_BONUS,
  everySet,
  FULL_CARD,
  marksOf,
  TABLE_LENGTH,
  thresholds,
  UPPER_SET,
  YAHTZEE_SET,
} from "./states.ts";

/** The exports of assembly/index.ts, which documents them. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly TABLE: { readonly value: number };
  addEdge(keep: number, side: number, larger: number): void;
  addOutcome(box: number, points: number): void;
  addRoll(box: number, roll: number): void;
  addFiveAlike(...placing: number[]): void;
  addThreshold(upperSet: number, total: number): void;
  solveSet(set: number, upperBonus: number): void;
  reserve(bytes: number): number;
  setRow(set: number, total: number, row: number): void;
  solveRow(set: number, total: number, mostGained: number): void;
}

// The engine is compiled without the types of any one host.
declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: Kernel } }>;
};

/** The SIMD kernel, told the rules, or nothing where the host lacks or forbids it. */
export async function kernelFor(rules: JokerRule): Promise<Kernel | undefined> {
  const kernel = await loadKernel();
  if (!kernel) return undefined;
  describeDice(kernel);
  describeFiveAlike(kernel, rules);
  return kernel;
}

/** Solves every state for the highest average score. */
export function solveWithKernel(kernel: Kernel, rules: JokerRule): Float32Array {
  thresholds().forEach((totals, upperSet) => {
    for (const total of totals) kernel.addThreshold(upperSet, total);
  });
  // There is one call for each set, because a running call can't switch to the optimised code once
  // that is compiled.
  for (const set of everySet(rules)) kernel.solveSet(set, UPPER_BONUS);
  // A copy, because playing for a goal makes the memory grow, which would empty a view of it.
  return new Float32Array(kernel.memory.buffer, kernel.TABLE.value, TABLE_LENGTH).slice();
}

async function loadKernel(): Promise<Kernel | undefined> {
  try {
    // Browsers limit the size of what may be compiled synchronously.
    return (await WebAssembly.instantiate(KERNEL_BYTES)).instance.exports;
  } catch {
    return undefined;
  }
}

function describeDice(kernel: Kernel): void {
  LARGER.forEach((larger, edge) => {
    kernel.addEdge(Math.floor(edge / SIDES), edge % SIDES, larger);
  });
  OUTCOMES.forEach((outcomes, box) => {
    for (const { points, rolls } of outcomes.filter(({ points }) => points > 0)) {
      kernel.addOutcome(box, points);
      for (const roll of rolls) kernel.addRoll(box, roll);
    }
  });
}

/**
 * Tells the kernel where five alike may go. For each situation that it tells apart, the rules are
 * asked about the emptiest such card.
 */
function describeFiveAlike(kernel: Kernel, rules: JokerRule): void {
  const filled = [YAHTZEE_SET, FULL_CARD - UPPER_SET];
  const lowerSets = [0, ...filled, ...filled.map((set) => set | EARNS_BONUS)];
  for (let side = 0; side < SIDES; side++) {
    for (const set of lowerSets.flatMap((lower) => [lower, lower | (1 << side)])) {
      const roll = itemAt(FIVE_ALIKE_ROLLS, side);
      for (const { box, points, bonus } of placingsOf(roll, set, rules)) {
        kernel.addFiveAlike(set, side, roll, box, points, bonus, marksOf(box, points, rules));
      }
    }
  }
}
