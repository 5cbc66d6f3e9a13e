import { SIDES } from "../dice/faces.ts";
import { itemAt } from "../lists.ts";
import { KERNEL_BYTES } from "./kernel.generated.ts";
import { LARGER } from "./lattice.ts";
import { FIVE_ALIKE_ROLLS, type Model } from "./model.ts";
import { UPPER_SET } from "./upper-totals.ts";

/** The exports of assembly/index.ts, which documents them. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  setCard(boxes: number, fiveAlikeSet: number, totals: number, rolls: number): void;
  makeTable(cells: number): number;
  addEdge(keep: number, side: number, larger: number): void;
  addOutcome(box: number, points: number): void;
  addRoll(box: number, roll: number): void;
  addFiveAlike(...placing: number[]): void;
  addThreshold(upperSet: number, total: number): void;
  solveSet(set: number, closed: number, upperBonus: number): void;
  reserve(bytes: number): number;
  setRow(set: number, total: number, row: number): void;
  solveRow(set: number, closed: number, total: number, mostGained: number): void;
}

/**
 * Each has a memory of its own. Playing for a goal makes a memory grow, which would empty the view
 * that we have of the averages.
 */
export interface Kernels {
  readonly forAverages: Kernel;
  readonly forGoals: Kernel;
}

// The engine is compiled without the types of any one host.
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  instantiate(module: object): Promise<{ exports: Kernel }>;
};

/** Fresh instances of the SIMD kernel, or nothing where the host lacks or forbids it. */
export async function loadKernels(): Promise<Kernels | undefined> {
  try {
    // Browsers limit the size of what may be compiled synchronously.
    const module = await WebAssembly.compile(KERNEL_BYTES);
    const start = async (): Promise<Kernel> => (await WebAssembly.instantiate(module)).exports;
    return { forAverages: await start(), forGoals: await start() };
  } catch {
    return undefined;
  }
}

/** Tells a fresh kernel the rules. It returns the address of the kernel's table. */
export function describeRules(kernel: Kernel, model: Model): number {
  const { boxCount, fiveAlikeSet, bonusAt, tableLength } = model.states;
  kernel.setCard(boxCount, fiveAlikeSet, bonusAt + 1, model.variant.rolls);
  describeDice(kernel, model);
  describeFiveAlike(kernel, model);
  return kernel.makeTable(tableLength);
}

/** Solves every state for the highest average score. `sets` is as for `solveWithoutKernel`. */
export function solveWithKernel(
  kernel: Kernel,
  model: Model,
  sets: Iterable<number>,
): Float32Array {
  const { states } = model;
  const table = describeRules(kernel, model);
  states.thresholds.forEach((totals, upperSet) => {
    for (const total of totals) kernel.addThreshold(upperSet, total);
  });
  // There is one call for each set, because a running call can't switch to the optimised code once
  // that is compiled.
  for (const set of sets) kernel.solveSet(set, states.closedIn(set), states.upperBonus);
  return new Float32Array(kernel.memory.buffer, table, states.tableLength);
}

function describeDice(kernel: Kernel, model: Model): void {
  LARGER.forEach((larger, edge) => {
    kernel.addEdge(Math.floor(edge / SIDES), edge % SIDES, larger);
  });
  model.outcomes.forEach((outcomes, box) => {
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
function describeFiveAlike(kernel: Kernel, model: Model): void {
  const { states } = model;
  const filled = [states.fiveAlikeSet, states.fullCard - UPPER_SET];
  const lowerSets = [...new Set([0, ...filled, ...filled.map((set) => set | states.earnsBonus)])];
  for (let side = 0; side < SIDES; side++) {
    for (const set of lowerSets.flatMap((lower) => [lower, lower | (1 << side)])) {
      const roll = itemAt(FIVE_ALIKE_ROLLS, side);
      for (const { box, points, bonus } of model.placingsOf(roll, set)) {
        kernel.addFiveAlike(set, side, roll, box, points, bonus, states.marksOf(box, points));
      }
    }
  }
}
