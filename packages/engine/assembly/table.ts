// The result: for each set of filled boxes, a row with a value for each upper total.

import { LANES } from "./slots";

/** The boxes on a card. A set has a bit for each, and one more for 50 in the Yahtzee box. */
export const BOXES: i32 = 13;

/** The upper boxes come first. */
export const UPPER_BOXES: i32 = 6;

/** The upper totals in a row. The last stands for all that earn the bonus. */
export const TOTALS: i32 = 64;

/** Where the table is. */
export const TABLE: usize = memory.data((2 << BOXES) * TOTALS * 4, 64);

/** Where the value of a state is. */
export function cellOf(set: i32, total: i32): usize {
  return TABLE + (set * TOTALS + total) * 4;
}

/** Fills `slot` with the values in `set` of the upper totals at `totals`, each plus `gain`. */
export function lookUp(slot: usize, set: i32, totals: usize, gain: i32): void {
  for (let lane = 0; lane < LANES; lane++) {
    const total = min<i32>(load<u8>(totals + lane) + gain, TOTALS - 1);
    store<f32>(slot + lane * 4, load<f32>(cellOf(set, total)));
  }
}
