import { SIDES } from "../dice/faces.ts";
import { UPPER_BONUS } from "../yahtzee/card.ts";
import { CATEGORIES } from "../yahtzee/categories.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { KERNEL_BYTES } from "./kernel.generated.ts";
import { LARGER } from "./lattice.ts";
import { fiveAlike, OUTCOMES } from "./scoring.ts";
import {
  boxesOf,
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
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly TABLE: { readonly value: number };
  addEdge(keep: number, side: number, larger: number): void;
  addOutcome(box: number, points: number): void;
  addRoll(box: number, roll: number): void;
  addFiveAlike(...placing: number[]): void;
  addThreshold(upperSet: number, total: number): void;
  solveSet(set: number, upperBonus: number): void;
}

// The engine is compiled without the types of any one host.
declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: Kernel } }>;
};

/** Solves with the SIMD kernel, or gives nothing where the host lacks or forbids it. */
export async function solveWithKernel(rules: JokerRule): Promise<Float32Array | undefined> {
  const kernel = await loadKernel();
  if (!kernel) return undefined;
  describeDice(kernel);
  describeFiveAlike(kernel, rules);
  thresholds().forEach((totals, upperSet) => {
    for (const total of totals) kernel.addThreshold(upperSet, total);
  });
  // One call for the whole table would stay in the baseline compiler's slow code.
  for (const set of everySet(rules)) kernel.solveSet(set, UPPER_BONUS);
  return new Float32Array(kernel.memory.buffer, kernel.TABLE.value, TABLE_LENGTH);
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

/** Asks the rules about the emptiest card of each situation that the kernel tells apart. */
function describeFiveAlike(kernel: Kernel, rules: JokerRule): void {
  const filled = [YAHTZEE_SET, FULL_CARD - UPPER_SET];
  const lowerSets = [0, ...filled, ...filled.map((set) => set | EARNS_BONUS)];
  for (let side = 0; side < SIDES; side++) {
    for (const set of lowerSets.flatMap((lower) => [lower, lower | (1 << side)])) {
      const { roll, options } = fiveAlike(side + 1, boxesOf(set), rules);
      for (const { category, points, bonus } of options) {
        const box = CATEGORIES.indexOf(category);
        kernel.addFiveAlike(set, side, roll, box, points, bonus, marksOf(box, points, rules));
      }
    }
  }
}
