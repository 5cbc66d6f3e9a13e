// The sizes of the variant. A set of filled boxes has a bit for each box. The bit above those says
// that an extra Yahtzee would earn a bonus.

/** The upper boxes come first. */
export const UPPER_BOXES: i32 = 6;

/** The most boxes that a card can have. */
export const MAX_BOXES: i32 = 16;

/** The most upper totals that a row can have, rounded up to whole slots. */
export const MAX_TOTALS: i32 = 112;

/** The boxes on the card. */
export let boxCount: i32 = 0;

/** The set of the box that makes five alike an extra Yahtzee, if there is one. */
export let fiveAlikeSet: i32 = 0;

/** The upper totals in a row. The last stands for all that earn the bonus. */
export let totalCount: i32 = 0;

/** The rolls in a turn. */
export let rollCount: i32 = 0;

/** Notes the sizes. Call it before anything else. */
export function setCard(boxes: i32, fiveAlike: i32, totals: i32, rolls: i32): void {
  boxCount = boxes;
  fiveAlikeSet = fiveAlike;
  totalCount = totals;
  rollCount = rolls;
}

/** The set of all the boxes. */
export function fullCard(): i32 {
  return (1 << boxCount) - 1;
}
