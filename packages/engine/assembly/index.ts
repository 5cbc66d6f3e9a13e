// The solver's hot loop. src/solver/kernel.ts describes the game to it, then calls `solveSet` for
// each set of filled boxes, from the fullest card to the empty one. chances.ts plays for a goal.

import { playTurn } from "./lattice";
import { scoreRolls } from "./scoring";
import { high, LANES, low, put, SLOT } from "./slots";
import { BOXES, cellOf, TOTALS, UPPER_BOXES } from "./table";

export { reserve, setRow, solveRow } from "./chances";
export { addEdge } from "./lattice";
export { addFiveAlike, addOutcome, addRoll } from "./rules";
export { TABLE } from "./table";

const UPPER_SETS: i32 = 1 << UPPER_BOXES;
const FULL_CARD: i32 = (1 << BOXES) - 1;

/** For each set of upper boxes, the totals to solve. Spare lanes solve 0, and are ignored. */
const THRESHOLDS: usize = memory.data(UPPER_SETS * TOTALS * 4, 64);
const thresholdCounts = new StaticArray<i32>(UPPER_SETS);

/** The values of one set's thresholds. */
const RESULTS: usize = memory.data(TOTALS * 4, 64);
const FLOOR: usize = memory.data(SLOT, 64);

/**
 * Notes an upper total that stands for every total up to the next one noted. Note them in rising
 * order. The last one has won the bonus, and any total under the first has lost it.
 */
export function addThreshold(upperSet: i32, total: i32): void {
  store<i32>(THRESHOLDS + (upperSet * TOTALS + thresholdCounts[upperSet]) * 4, total);
  thresholdCounts[upperSet] += 1;
}

/** Fills in one row of the table. The rows of all fuller cards must be there. */
export function solveSet(set: i32, upperBonus: f32): void {
  if ((set & FULL_CARD) === FULL_CARD) {
    store<f32>(cellOf(set, TOTALS - 1), upperBonus);
    return;
  }
  const upperSet = set & (UPPER_SETS - 1);
  const thresholds = THRESHOLDS + upperSet * TOTALS * 4;
  const count = thresholdCounts[upperSet];
  for (let first = 0; first < count; first += LANES) {
    const result = RESULTS + first * 4;
    scoreRolls(set, thresholds + first * 4, FLOOR);
    playTurn(result);
    put(result, f32x4.add(low(result), low(FLOOR)), f32x4.add(high(result), high(FLOOR)));
  }

  // A card that has lost the bonus plays just like one that has won it.
  let value = load<f32>(RESULTS + (count - 1) * 4) - upperBonus;
  for (let total = 0, next = 0; total < TOTALS; total++) {
    if (total === load<i32>(thresholds + next * 4)) value = load<f32>(RESULTS + next++ * 4);
    store<f32>(cellOf(set, total), value);
  }
}
