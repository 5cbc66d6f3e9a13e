// The lattice of the 462 ways to keep up to five dice, numbered from the smallest keep to the
// largest. The last 252, with all five dice, are the rolls. An edge adds one die.

import { high, low, put, SLOT } from "./slots";

const SIDES: i32 = 6;
const DICE: i32 = 5;
const KEEPS: i32 = 462;
const FIRST_ROLL: i32 = 210;

/** The equally likely ways for five dice to fall. */
const WAYS: f32 = 7776;

/** A slot for each keep. */
const VALUES: usize = memory.data(KEEPS * SLOT, 64);

/** For each keep short of five dice, the slots of the six keeps with one more die. */
const LARGER: usize = memory.data(FIRST_ROLL * SIDES * 4, 4);

/** For each keep, the slots of the keeps with one die less. */
const SMALLER: usize = memory.data(KEEPS * DICE * 4, 4);
const SMALLER_COUNT: usize = memory.data(KEEPS);

/** For each keep, 6 to the power of its size. */
const SCALE: usize = memory.data(KEEPS * 4, 4);

/** For each keep, the number of orders in which its dice can fall. */
const ORDERS: usize = memory.data(KEEPS * 4, 4);

store<f32>(SCALE, 1);
store<f32>(ORDERS, 1);

/** Where the values of a keep are. */
export function slotOf(keep: i32): usize {
  return VALUES + keep * SLOT;
}

/** Notes that `keep` and a die of `side`, from 0, make `larger`. Smaller keeps must come first. */
export function addEdge(keep: i32, side: i32, larger: i32): void {
  store<usize>(LARGER + (keep * SIDES + side) * 4, slotOf(larger));
  const count = load<u8>(SMALLER_COUNT + larger);
  store<usize>(SMALLER + (larger * DICE + count) * 4, slotOf(keep));
  store<u8>(SMALLER_COUNT + larger, count + 1);
  store<f32>(SCALE + larger * 4, load<f32>(SCALE + keep * 4) * <f32>SIDES);
  store<f32>(ORDERS + larger * 4, load<f32>(ORDERS + larger * 4) + load<f32>(ORDERS + keep * 4));
}

/** Sets every roll's value to 0. */
export function clearRolls(): void {
  memory.fill(slotOf(FIRST_ROLL), 0, (KEEPS - FIRST_ROLL) * SLOT);
}

/** Turns what each roll is worth when scored into what the turn is worth, written to `result`. */
export function playTurn(result: usize): void {
  for (let reroll = 0; reroll < 2; reroll++) {
    sumDown();
    maxUp();
  }
  let lowSum = f32x4.splat(0);
  let highSum = f32x4.splat(0);
  for (let roll = FIRST_ROLL; roll < KEEPS; roll++) {
    const orders = v128.load32_splat(ORDERS + roll * 4);
    lowSum = f32x4.add(lowSum, f32x4.mul(low(slotOf(roll)), orders));
    highSum = f32x4.add(highSum, f32x4.mul(high(slotOf(roll)), orders));
  }
  // Three rolls' worth of sums become an average in one division.
  const ways = f32x4.splat(WAYS * WAYS * WAYS);
  put(result, f32x4.div(lowSum, ways), f32x4.div(highSum, ways));
}

/** Gives each keep the sum over all the ways in which the other dice can fall. */
function sumDown(): void {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const edges = LARGER + keep * SIDES * 4;
    const a = load<usize>(edges, 0);
    const b = load<usize>(edges, 4);
    const c = load<usize>(edges, 8);
    const d = load<usize>(edges, 12);
    const e = load<usize>(edges, 16);
    const f = load<usize>(edges, 20);
    put(
      slotOf(keep),
      f32x4.add(add3(low(a), low(b), low(c)), add3(low(d), low(e), low(f))),
      f32x4.add(add3(high(a), high(b), high(c)), add3(high(d), high(e), high(f))),
    );
  }
}

/**
 * Gives each roll the value of its best keep. Sums over fewer dice are first scaled up to five
 * dice: the factors are exact, where multiplying by a rounded sixth would make the result drift.
 */
function maxUp(): void {
  for (let keep = 1; keep < KEEPS; keep++) {
    const slot = slotOf(keep);
    const scale = v128.load32_splat(SCALE + keep * 4);
    let lowBest = f32x4.mul(low(slot), scale);
    let highBest = f32x4.mul(high(slot), scale);
    let edge = SMALLER + keep * DICE * 4;
    const end = edge + <usize>load<u8>(SMALLER_COUNT + keep) * 4;
    do {
      const smaller = load<usize>(edge);
      lowBest = f32x4.pmax(lowBest, low(smaller));
      highBest = f32x4.pmax(highBest, high(smaller));
      edge += 4;
    } while (edge < end);
    put(slot, lowBest, highBest);
  }
}

function add3(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.add(a, b), c);
}
