// The result: for each set of filled boxes, a row with a value for each upper total.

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

/** The values in `set` of four upper totals, each raised by `gain`. */
export function lookUp(set: i32, totals: v128, gain: i32): v128 {
  const after = i32x4.min_s(i32x4.add(totals, i32x4.splat(gain)), i32x4.splat(TOTALS - 1));
  const cells = i32x4.add(i32x4.shl(after, 2), i32x4.splat(<i32>cellOf(set, 0)));
  let values = v128.load32_zero(i32x4.extract_lane(cells, 0));
  values = v128.load32_lane(i32x4.extract_lane(cells, 1), values, 1);
  values = v128.load32_lane(i32x4.extract_lane(cells, 2), values, 2);
  return v128.load32_lane(i32x4.extract_lane(cells, 3), values, 3);
}
