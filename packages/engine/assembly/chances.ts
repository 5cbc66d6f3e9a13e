// The best chance of reaching a goal. Here a state also has the points gained so far, so each set
// and upper total has a row with a chance for every gain. Eight neighbouring gains go through the
// lattice together. Scoring some points only moves along the next row, so nothing is gathered.

import { boxCount, totalCount, UPPER_BOXES } from "./card";
import { clearRolls, playTurn, raiseEveryRoll, slotOf } from "./lattice";
import { fiveAlikeRolls, outcomes, placingsOf, raiseRolls } from "./rules";
import { high, LANES, low, put } from "./slots";
import { cellOf } from "./table";

let space: usize = 0;
let spaceBytes: i32 = 0;

/** Gives room for the rows of one goal, in place of the last goal's. */
export function reserve(bytes: i32): usize {
  if (bytes > spaceBytes) {
    space = space ? heap.realloc(space, bytes) : heap.alloc(bytes);
    spaceBytes = bytes;
  }
  return space;
}

/** Notes where a state's row is. Upper totals that play alike share one. */
export function setRow(set: i32, total: i32, row: usize): void {
  store<usize>(cellOf(set, total), row);
}

/** Fills in a row, which holds zeros, up to a gain. The rows of all fuller cards must be there. */
export function solveRow(set: i32, closed: i32, total: i32, mostGained: i32): void {
  const row = rowOf(set, total);
  for (let gained = mostGained - (mostGained % LANES); gained >= 0; gained -= LANES) {
    const result = row + gained * 4;
    scoreRolls(set, closed, total, gained);
    playTurn(result);
    // Fewer points never give a better chance, so the rest of the row is 0 too.
    if (load<f32>(result) === 0) return;
  }
}

/** Gives each roll the chance that its best box leaves. */
function scoreRolls(set: i32, closed: i32, total: i32, gained: i32): void {
  let lowZero = f32x4.splat(0);
  let highZero = f32x4.splat(0);
  clearRolls();
  for (let box = 0; box < boxCount; box++) {
    if (closed & (1 << box)) continue;
    const afterZero = rowOf(set | (1 << box), total) + gained * 4;
    lowZero = f32x4.pmax(lowZero, low(afterZero));
    highZero = f32x4.pmax(highZero, high(afterZero));
    const list = outcomes[box];
    for (let index = 0; index < list.length; index++) {
      const outcome = list[index];
      const after = chancesAfter(set | (1 << box), total, box, outcome.points) + gained * 4;
      inline.always(raiseRolls(outcome, low(after), high(after)));
    }
  }
  raiseEveryRoll(lowZero, highZero);
  for (let side = 0; side < UPPER_BOXES; side++) scoreFiveAlike(set, closed, total, gained, side);
}

function scoreFiveAlike(set: i32, closed: i32, total: i32, gained: i32, side: i32): void {
  let lowBest = f32x4.splat(0);
  let highBest = f32x4.splat(0);
  const list = placingsOf(set, side);
  for (let index = 0; index < list.length; index++) {
    const placing = list[index];
    if (closed & (1 << placing.box)) continue;
    const row = chancesAfter(set | placing.marks, total, placing.box, placing.points);
    const after = row + (gained + placing.bonus) * 4;
    lowBest = f32x4.pmax(lowBest, low(after));
    highBest = f32x4.pmax(highBest, high(after));
  }
  put(slotOf(fiveAlikeRolls[side]), lowBest, highBest);
}

/** The row of the set that a box's points lead to, moved along by those points. */
function chancesAfter(set: i32, total: i32, box: i32, points: i32): usize {
  return rowOf(set, box < UPPER_BOXES ? min(total + points, totalCount - 1) : total) + points * 4;
}

function rowOf(set: i32, total: i32): usize {
  return load<usize>(cellOf(set, total));
}
