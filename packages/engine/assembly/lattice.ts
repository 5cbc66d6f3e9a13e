// The lattice of the 462 ways to keep up to five dice. They are numbered by their size, and then by
// how many different faces they show. The last 252, with all five dice, are the rolls. An edge adds
// one die, and every pass goes along the 1,260 edges once.

import { rollCount } from "./card";
import { high, low, put, raise, SLOT } from "./slots";

const SIDES: i32 = 6;
const DICE: i32 = 5;
const KEEPS: i32 = 462;
const FIRST_ROLL: i32 = 210;

/** The equally likely ways for five dice to fall. */
const WAYS: f32 = 7776;

/** A slot for each keep. */
const VALUES: usize = memory.data(KEEPS * SLOT, 64);

// The records below are each as long as a slot, so that one offset finds both a keep's values and
// its record.

/** For each keep short of five dice, the slots of the six keeps with one more die. */
const LARGER: usize = memory.data(FIRST_ROLL * SLOT, 64);

/** For each keep, the slots of the keeps with one die less: one for each face that it shows. */
const SMALLER: usize = memory.data((KEEPS + 1) * SLOT, 64);

/** For each keep, how many different faces it shows. A 0 follows the last keep. */
const FACES: usize = SMALLER + DICE * 4;

/** For each keep, the number of orders in which its dice can fall. */
const ORDERS: usize = FACES + 4;
store<f32>(ORDERS, 1);

/** Where the values of a keep are. */
export function slotOf(keep: i32): usize {
  return VALUES + keep * SLOT;
}

/** Notes that `keep` and a die of `side`, from 0, make `larger`. Smaller keeps must come first. */
export function addEdge(keep: i32, side: i32, larger: i32): void {
  const from = keep * SLOT;
  const to = larger * SLOT;
  const faces = load<i32>(to, FACES);
  store<usize>(from + side * 4, slotOf(larger), LARGER);
  store<usize>(to + faces * 4, slotOf(keep), SMALLER);
  store<i32>(to, faces + 1, FACES);
  store<f32>(to, load<f32>(to, ORDERS) + load<f32>(from, ORDERS), ORDERS);
}

/** Sets every roll's value to 0. */
export function clearRolls(): void {
  memory.fill(slotOf(FIRST_ROLL), 0, (KEEPS - FIRST_ROLL) * SLOT);
}

/** Raises every roll to at least these values. */
export function raiseEveryRoll(lowLanes: v128, highLanes: v128): void {
  for (let roll = FIRST_ROLL; roll < KEEPS; roll++) raise(slotOf(roll), lowLanes, highLanes);
}

/** Turns what each roll is worth when scored into what the turn is worth, written to `result`. */
export function playTurn(result: usize): void {
  for (let reroll = 1; reroll < rollCount; reroll++) {
    averageDown();
    maxUp();
  }
  let lowSum = f32x4.splat(0);
  let highSum = f32x4.splat(0);
  for (let at = FIRST_ROLL * SLOT; at < KEEPS * SLOT; at += SLOT) {
    const orders = v128.load32_splat(at, ORDERS);
    lowSum = f32x4.add(lowSum, f32x4.mul(v128.load(at, VALUES), orders));
    highSum = f32x4.add(highSum, f32x4.mul(v128.load(at, VALUES + 16), orders));
  }
  put(result, f32x4.div(lowSum, f32x4.splat(WAYS)), f32x4.div(highSum, f32x4.splat(WAYS)));
}

/** Makes each keep the mean of the six with one more die, from the largest keeps down. */
function averageDown(): void {
  const sides = f32x4.splat(<f32>SIDES);
  for (let at = (FIRST_ROLL - 1) * SLOT; at >= 0; at -= SLOT) {
    const a = load<usize>(at, LARGER);
    const b = load<usize>(at, LARGER + 4);
    const c = load<usize>(at, LARGER + 8);
    const d = load<usize>(at, LARGER + 12);
    const e = load<usize>(at, LARGER + 16);
    const f = load<usize>(at, LARGER + 20);
    const lowSum = f32x4.add(add3(low(a), low(b), low(c)), add3(low(d), low(e), low(f)));
    const highSum = f32x4.add(add3(high(a), high(b), high(c)), add3(high(d), high(e), high(f)));
    // Multiplying by a rounded sixth would make the results drift.
    put(VALUES + at, f32x4.div(lowSum, sides), f32x4.div(highSum, sides));
  }
}

/** Gives each keep, and so each roll, the value of the best keep within it. */
function maxUp(): void {
  let at = SLOT;
  for (let size = 1; size <= DICE; size++) {
    // Each copy of the loop is compiled for its number of edges.
    at = inline.always(maxUpWhile(at, 1));
    at = inline.always(maxUpWhile(at, 2));
    at = inline.always(maxUpWhile(at, 3));
    at = inline.always(maxUpWhile(at, 4));
    at = inline.always(maxUpWhile(at, 5));
  }
}

/**
 * Handles the keeps from `start` on, for as long as they show this many faces. Returns where it
 * stopped.
 */
function maxUpWhile(start: i32, faces: i32): i32 {
  let at = start;
  for (; load<i32>(at, FACES) === faces; at += SLOT) {
    const lowBest = inline.always(bestWithin(at, faces, 0));
    const highBest = inline.always(bestWithin(at, faces, 16));
    put(VALUES + at, lowBest, highBest);
  }
  return at;
}

/** The best values among a keep and the keeps with one die less, for one half of the slot. */
function bestWithin(at: i32, faces: i32, half: usize): v128 {
  let best = f32x4.pmax(v128.load(at + half, VALUES), v128.load(load<usize>(at, SMALLER) + half));
  if (faces > 1) best = f32x4.pmax(best, v128.load(load<usize>(at, SMALLER + 4) + half));
  if (faces > 2) best = f32x4.pmax(best, v128.load(load<usize>(at, SMALLER + 8) + half));
  if (faces > 3) best = f32x4.pmax(best, v128.load(load<usize>(at, SMALLER + 12) + half));
  if (faces > 4) best = f32x4.pmax(best, v128.load(load<usize>(at, SMALLER + 16) + half));
  return best;
}

function add3(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.add(a, b), c);
}
