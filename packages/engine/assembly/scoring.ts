// What each roll is worth in its best box, for the highest average score.

import { boxCount, MAX_BOXES, UPPER_BOXES } from "./card";
import { clearRolls, slotOf } from "./lattice";
import { fiveAlikeRolls, outcomes, placingsOf, raiseRolls } from "./rules";
import { high, low, put, raise, SLOT } from "./slots";
import { lookUp } from "./table";

/** For each box, what is to come after it takes a 0. */
const AFTER_ZERO: usize = memory.data(MAX_BOXES * SLOT, 64);
const SCRATCH: usize = memory.data(SLOT, 64);

/**
 * Gives each roll the value of its best open box, minus a floor. The floor is the value of taking a
 * 0 in the best box for that, and is written to `floor`. So rolls that score 0 need no listing, and
 * the smaller numbers have less rounding error.
 */
export function scoreRolls(set: i32, closed: i32, totals: usize, floor: usize): void {
  put(floor, f32x4.splat(0), f32x4.splat(0));
  for (let box = 0; box < boxCount; box++) {
    if (closed & (1 << box)) continue;
    const afterZero = lookUpAll(AFTER_ZERO + box * SLOT, set | (1 << box), totals, 0);
    raise(floor, low(afterZero), high(afterZero));
  }
  clearRolls();
  for (let box = 0; box < boxCount; box++) {
    if (!(closed & (1 << box))) scoreInBox(set, box, totals, floor);
  }
  for (let side = 0; side < UPPER_BOXES; side++) scoreFiveAlike(set, closed, side, totals, floor);
}

function scoreInBox(set: i32, box: i32, totals: usize, floor: usize): void {
  const list = outcomes[box];
  let after = AFTER_ZERO + box * SLOT;
  // From the highest score down, until one is no better than the floor in any lane.
  for (let index = list.length - 1; index >= 0; index--) {
    const outcome = list[index];
    if (box < UPPER_BOXES) after = lookUpAll(SCRATCH, set | (1 << box), totals, outcome.points);
    const points = f32x4.splat(<f32>outcome.points);
    const lowGain = f32x4.add(f32x4.sub(low(after), low(floor)), points);
    const highGain = f32x4.add(f32x4.sub(high(after), high(floor)), points);
    if (!v128.any_true(f32x4.gt(f32x4.pmax(lowGain, highGain), f32x4.splat(0)))) return;
    inline.always(raiseRolls(outcome, lowGain, highGain));
  }
}

// A joker rule can force five alike into a box that is worse than the floor.
function scoreFiveAlike(set: i32, closed: i32, side: i32, totals: usize, floor: usize): void {
  let lowBest = f32x4.splat(0);
  let highBest = f32x4.splat(0);
  const list = placingsOf(set, side);
  for (let index = 0; index < list.length; index++) {
    const placing = list[index];
    if (closed & (1 << placing.box)) continue;
    const gain = placing.box < UPPER_BOXES ? placing.points : 0;
    const isLikeZero = gain === 0 && placing.marks === 1 << placing.box;
    const after = isLikeZero
      ? AFTER_ZERO + placing.box * SLOT
      : lookUpAll(SCRATCH, set | placing.marks, totals, gain);
    const points = f32x4.splat(<f32>(placing.points + placing.bonus));
    lowBest = f32x4.pmax(lowBest, f32x4.add(low(after), points));
    highBest = f32x4.pmax(highBest, f32x4.add(high(after), points));
  }
  const slot = slotOf(fiveAlikeRolls[side]);
  put(slot, f32x4.sub(lowBest, low(floor)), f32x4.sub(highBest, high(floor)));
}

/**
 * Looks up the points still expected in `set`, for each total plus `gain`. It writes them to a
 * slot, and returns the slot.
 */
function lookUpAll(slot: usize, set: i32, totals: usize, gain: i32): usize {
  const lowValues = inline.always(lookUp(set, low(totals), gain));
  const highValues = inline.always(lookUp(set, high(totals), gain));
  put(slot, lowValues, highValues);
  return slot;
}
