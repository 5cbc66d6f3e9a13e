// The kernel knows no scores of its own. The engine's rules describe them through `addOutcome`,
// `addRoll` and `addFiveAlike`.

import { boxCount, fiveAlikeSet, fullCard, MAX_BOXES, UPPER_BOXES } from "./card";
import { slotOf } from "./lattice";
import { raise } from "./slots";

/** One box with one score above 0, and the rolls that earn it. Five alike is not among them. */
export class Outcome {
  points: i32 = 0;
  /** The rolls' slots. */
  rolls: usize[] = [];
}

/** A box that five alike may go in. */
export class Placing {
  box: i32 = 0;
  points: i32 = 0;
  bonus: i32 = 0;
  /** The bits that it adds to the set. */
  marks: i32 = 0;
}

const SITUATIONS: i32 = 16;

/** A list for each box. */
export const outcomes = emptyLists<Outcome>(MAX_BOXES);

/** A list for each side of the dice and each situation. */
const placings = emptyLists<Placing>(UPPER_BOXES * SITUATIONS);

/** For each side, the number of the roll that shows it five times. */
export const fiveAlikeRolls = new StaticArray<i32>(UPPER_BOXES);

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

/** The boxes that five of `side` may go in on a card like `set`, including any that are filled. */
export function placingsOf(set: i32, side: i32): Placing[] {
  return placings[situationOf(set, side)];
}

/** Raises every roll that earns an outcome to at least these values. */
export function raiseRolls(outcome: Outcome, lowLanes: v128, highLanes: v128): void {
  const end = outcome.rolls.dataStart + outcome.rolls.length * 4;
  for (let roll = outcome.rolls.dataStart; roll < end; roll += 4) {
    raise(load<usize>(roll), lowLanes, highLanes);
  }
}

/** All that joker rules look at: the box for five alike, the dice's own box and the lower section. */
function situationOf(set: i32, side: i32): i32 {
  const earnsBonus = set >> boxCount;
  const isExtra = <i32>((set & fiveAlikeSet) !== 0);
  const isOwnBoxFilled = (set >> side) & 1;
  const isLowerFilled = <i32>((~set & fullCard()) >> UPPER_BOXES === 0);
  return side * SITUATIONS + earnsBonus * 8 + isExtra * 4 + isOwnBoxFilled * 2 + isLowerFilled;
}

function emptyLists<Item>(count: i32): StaticArray<Item[]> {
  const lists = new StaticArray<Item[]>(count);
  for (let index = 0; index < count; index++) lists[index] = [];
  return lists;
}
