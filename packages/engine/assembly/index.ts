// The solver's hot loop. src/solver/kernel.ts describes the game to it, then calls `solveSet` for
// each set of filled boxes, from the fullest card to the empty one. chances.ts plays for a goal.

import { fullCard, MAX_TOTALS, totalCount, UPPER_BOXES } from "./card";
import { playTurn } from "./lattice";
import { scoreRolls } from "./scoring";
import { high, LANES, low, put, SLOT } from "./slots";
import { cellOf } from "./table";

export { setCard } from "./card";
export { reserve, setRow, solveRow } from "./chances";
export { addEdge } from "./lattice";
export { addFiveAlike, addOutcome, addRoll } from "./rules";
export { makeTable } from "./table";

const UPPER_SETS: i32 = 1 << UPPER_BOXES;

/** For each set of upper boxes, the totals to solve. Spare lanes solve 0, and are ignored. */
const THRESHOLDS: usize = memory.data(UPPER_SETS * MAX_TOTALS * 4, 64);
const thresholdCounts = new StaticArray<i32>(UPPER_SETS);

/** The values of one set's thresholds. */
const RESULTS: usize = memory.data(MAX_TOTALS * 4, 64);
const FLOOR: usize = memory.data(SLOT, 64);

/**
 * Notes an upper total that stands for every total up to the next one noted. Note them in rising
 * order. The last one has won the bonus, and any total under the first has lost it.
 */
export function addThreshold(upperSet: i32, total: i32): void {
  store<i32>(THRESHOLDS + (upperSet * MAX_TOTALS + thresholdCounts[upperSet]) * 4, total);
  thresholdCounts[upperSet] += 1;
}

/**
 * Fills in one row of the table. `closed` has the boxes that the turn may not fill. The rows of all
 * fuller cards must be there.
 */
export function solveSet(set: i32, closed: i32, upperBonus: f32): void {
  if ((set & fullCard()) === fullCard()) {
    store<f32>(cellOf(set, totalCount - 1), upperBonus);
    return;
  }
  const upperSet = set & (UPPER_SETS - 1);
  const thresholds = THRESHOLDS + upperSet * MAX_TOTALS * 4;
  const count = thresholdCounts[upperSet];
  for (let first = 0; first < count; first += LANES) {
    const result = RESULTS + first * 4;
    scoreRolls(set, closed, thresholds + first * 4, FLOOR);
    playTurn(result);
    put(result, f32x4.add(low(result), low(FLOOR)), f32x4.add(high(result), high(FLOOR)));
  }

  // A card that has lost the bonus plays just like one that has won it.
  let value = load<f32>(RESULTS + (count - 1) * 4) - upperBonus;
  for (let total = 0, next = 0; total < totalCount; total++) {
    if (total === load<i32>(thresholds + next * 4)) value = load<f32>(RESULTS + next++ * 4);
    store<f32>(cellOf(set, total), value);
  }
}
