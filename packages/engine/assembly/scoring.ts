// What each roll is worth in its best box. The kernel knows no scores of its own: the engine's
// rules describe them through `addOutcome`, `addRoll` and `addFiveAlike`.

import { clearRolls, slotOf } from "./lattice";
import { high, low, put, raise, SLOT } from "./slots";
import { BOXES, lookUp, UPPER_BOXES } from "./table";

/** One box with one score above 0, and the rolls that earn it. Five alike is not among them. */
class Outcome {
  points: i32 = 0;
  /** The rolls' slots. */
  rolls: usize[] = [];
}

/** A box that five alike may go in. */
class Placing {
  box: i32 = 0;
  points: i32 = 0;
  bonus: i32 = 0;
  /** The bits that it adds to the set. */
  marks: i32 = 0;
}

const LOWER_SET: i32 = (1 << BOXES) - (1 << UPPER_BOXES);
const SITUATIONS: i32 = 16;

/** A list for each box. */
const outcomes = emptyLists<Outcome>(BOXES);

/** A list for each side of the dice and each situation. */
const placings = emptyLists<Placing>(UPPER_BOXES * SITUATIONS);
const fiveAlikeRolls = new StaticArray<i32>(UPPER_BOXES);

/** For each box, what is to come after it takes a 0. */
const AFTER_ZERO: usize = memory.data(BOXES * SLOT, 64);
const SCRATCH: usize = memory.data(SLOT, 64);

/** Notes a box's next higher score. The rolls that earn it follow, by `addRoll`. */
export function addOutcome(box: i32, points: i32): void {
  outcomes[box].push({ points, rolls: [] });
}

/** Notes that a roll earns the latest outcome of a box. */
export function addRoll(box: i32, roll: i32): void {
  outcomes[box].at(-1).rolls.push(slotOf(roll));
}

/** Notes a box that five of `side` may go in, on every card whose situation is that of `set`. */
export function addFiveAlike(
  set: i32,
  side: i32,
  roll: i32,
  box: i32,
  points: i32,
  bonus: i32,
  marks: i32,
): void {
  placings[situationOf(set, side)].push({ box, points, bonus, marks });
  fiveAlikeRolls[side] = roll;
}

/**
 * Gives each roll the value of its best open box, less the value of the best box to take a 0,
 * which goes to `floor`. That spares listing the zeros, and small numbers round less.
 */
export function scoreRolls(set: i32, totals: usize, floor: usize): void {
  put(floor, f32x4.splat(0), f32x4.splat(0));
  for (let box = 0; box < BOXES; box++) {
    if (set & (1 << box)) continue;
    const afterZero = lookUpAll(AFTER_ZERO + box * SLOT, set | (1 << box), totals, 0);
    raise(floor, low(afterZero), high(afterZero));
  }
  clearRolls();
  for (let box = 0; box < BOXES; box++) {
    if (!(set & (1 << box))) scoreInBox(set, box, totals, floor);
  }
  for (let side = 0; side < UPPER_BOXES; side++) scoreFiveAlike(set, side, totals, floor);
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
    const end = outcome.rolls.dataStart + outcome.rolls.length * 4;
    for (let roll = outcome.rolls.dataStart; roll < end; roll += 4) {
      raise(load<usize>(roll), lowGain, highGain);
    }
  }
}

// A joker rule can force five alike into a box that is worse than the floor.
function scoreFiveAlike(set: i32, side: i32, totals: usize, floor: usize): void {
  let lowBest = f32x4.splat(0);
  let highBest = f32x4.splat(0);
  const list = placings[situationOf(set, side)];
  for (let index = 0; index < list.length; index++) {
    const placing = list[index];
    if (set & (1 << placing.box)) continue;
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

/** Fills a slot with what is to come in `set` for each total plus `gain`, and returns it. */
function lookUpAll(slot: usize, set: i32, totals: usize, gain: i32): usize {
  const lowValues = inline.always(lookUp(set, low(totals), gain));
  const highValues = inline.always(lookUp(set, high(totals), gain));
  put(slot, lowValues, highValues);
  return slot;
}

/** All that joker rules look at: the Yahtzee box, the dice's own box and the lower section. */
function situationOf(set: i32, side: i32): i32 {
  const yahtzeeBox = set >> (BOXES - 1);
  const isOwnBoxFilled = (set >> side) & 1;
  const isLowerFilled = <i32>((set & LOWER_SET) === LOWER_SET);
  return side * SITUATIONS + yahtzeeBox * 4 + isOwnBoxFilled * 2 + isLowerFilled;
}

function emptyLists<Item>(count: i32): StaticArray<Item[]> {
  const lists = new StaticArray<Item[]>(count);
  for (let index = 0; index < count; index++) lists[index] = [];
  return lists;
}
