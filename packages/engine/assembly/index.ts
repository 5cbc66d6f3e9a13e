// The solver's hot loop. src/solver/kernel.ts describes the game to it, then calls `solveSet` for
// each set of filled boxes, from the fullest card to the empty one.

import { playTurn } from "./lattice";
import { scoreRolls } from "./scoring";
import { high, LANES, low, put, SLOT } from "./slots";
import { BOXES, cellOf, TOTALS, UPPER_BOXES } from "./table";

export { addEdge } from "./lattice";
export { addFiveAlike, addOutcome, addRoll } from "./scoring";
export { TABLE } from "./table";

const UPPER_SETS: i32 = 1 << UPPER_BOXES;
const FULL_CARD: i32 = (1 << BOXES) - 1;
const BONUS_WON: u8 = <u8>(TOTALS - 1);

/**
 * For each set of upper boxes, the totals to solve. The first has won the bonus, and so have the
 * spare lanes after the last.
 */
const TO_SOLVE: usize = memory.data(UPPER_SETS * TOTALS);
const UNDECIDED_COUNT: usize = memory.data(UPPER_SETS);
memory.fill(TO_SOLVE, BONUS_WON, UPPER_SETS * TOTALS);

const FLOOR: usize = memory.data(SLOT, 64);
const RESULT: usize = memory.data(SLOT, 64);

/** Notes a total that a set of upper boxes can hold, with the bonus neither won nor lost. */
export function addUndecidedTotal(upperSet: i32, total: i32): void {
  const count = load<u8>(UNDECIDED_COUNT + upperSet) + 1;
  store<u8>(UNDECIDED_COUNT + upperSet, count);
  store<u8>(TO_SOLVE + upperSet * TOTALS + count, total);
}

/** Fills in one row of the table. The rows of all fuller cards must be there. */
export function solveSet(set: i32, upperBonus: f32): void {
  if ((set & FULL_CARD) === FULL_CARD) {
    store<f32>(cellOf(set, BONUS_WON), upperBonus);
    return;
  }
  const upperSet = set & (UPPER_SETS - 1);
  const count = <i32>load<u8>(UNDECIDED_COUNT + upperSet) + 1;
  for (let first = 0; first < count; first += LANES) {
    const totals = TO_SOLVE + upperSet * TOTALS + first;
    scoreRolls(set, totals, FLOOR);
    playTurn(RESULT);
    put(RESULT, f32x4.add(low(RESULT), low(FLOOR)), f32x4.add(high(RESULT), high(FLOOR)));
    // A card that can't reach the bonus plays just like one that has it.
    if (first === 0) fillRow(set, load<f32>(RESULT) - upperBonus);
    for (let lane = 0; lane < LANES; lane++) {
      store<f32>(cellOf(set, load<u8>(totals + lane)), load<f32>(RESULT + lane * 4));
    }
  }
}

function fillRow(set: i32, value: f32): void {
  for (let total = 0; total < TOTALS; total += 4)
    v128.store(cellOf(set, total), f32x4.splat(value));
}
