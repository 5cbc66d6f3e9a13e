// For each set of filled boxes, a row with a cell for each upper total. A cell holds the state's
// value or, in a kernel that plays for goals, the address of the state's chances.

import { totalCount } from "./card";

let table: usize = 0;

/** Makes room for the table, and returns its address. */
export function makeTable(cells: i32): usize {
  table = heap.alloc(cells * 4);
  return table;
}

/** Where the cell of a state is. */
export function cellOf(set: i32, total: i32): usize {
  return table + (set * totalCount + total) * 4;
}

/** The values in `set` of four upper totals, each raised by `gain`. */
export function lookUp(set: i32, totals: v128, gain: i32): v128 {
  const after = i32x4.min_s(i32x4.add(totals, i32x4.splat(gain)), i32x4.splat(totalCount - 1));
  const cells = i32x4.add(i32x4.shl(after, 2), i32x4.splat(<i32>cellOf(set, 0)));
  let values = v128.load32_zero(i32x4.extract_lane(cells, 0));
  values = v128.load32_lane(i32x4.extract_lane(cells, 1), values, 1);
  values = v128.load32_lane(i32x4.extract_lane(cells, 2), values, 2);
  return v128.load32_lane(i32x4.extract_lane(cells, 3), values, 3);
}
