import { SIDES } from "../dice/faces.ts";
import { UPPER_BOXES } from "../yahtzee/points.ts";
import { FIRST_ROLL, KEEPS, LARGER } from "./lattice.ts";
import { FIVE_ALIKE_ROLLS, type Model } from "./model.ts";
import type { CardState, ValueTable } from "./states.ts";

/** What it is worth to end a turn with these points in the box with this index, and maybe a bonus. */
export type ValueFunction = (box: number, points: number, bonus: number) => number;

/** A number for each keep of the lattice. */
export type KeepValues = Float64Array;

/** The points themselves, and all that perfect play can expect after them. */
export function exactValueFunction(
  { states }: Model,
  table: ValueTable,
  { set, upper }: CardState,
): ValueFunction {
  return (box, points, bonus) => {
    const gain = box < UPPER_BOXES.length ? points : 0;
    const index = states.indexOf(set | states.marksOf(box, points), upper + gain);
    return bonus + (points + (table[index] ?? 0));
  };
}

/** What each keep is worth before a turn's last roll. */
export function beforeLastRoll(model: Model, set: number, valueFor: ValueFunction): KeepValues {
  const closed = model.states.closedIn(set);
  const values = new Float64Array(KEEPS.length);
  model.outcomes.forEach((outcomes, box) => {
    if (closed & (1 << box)) return;
    for (const { points, rolls } of outcomes) {
      const value = valueFor(box, points, 0);
      for (let index = 0; index < rolls.length; index++) raise(values, rolls[index] ?? 0, value);
    }
  });
  for (const roll of FIVE_ALIKE_ROLLS) {
    for (const { box, points, bonus } of model.placingsOf(roll, set)) {
      if (!(closed & (1 << box))) raise(values, roll, valueFor(box, points, bonus));
    }
  }
  return averageDown(values);
}

/** What each keep is worth one roll earlier. */
export function oneRollEarlier(later: KeepValues): KeepValues {
  const values = later.slice();
  // The best keep within each roll is passed up from the smallest keeps, one die at a time.
  for (let keep = 0, edge = 0; keep < FIRST_ROLL; keep++) {
    const value = values[keep] ?? 0;
    for (let side = 0; side < SIDES; side++) raise(values, LARGER[edge++] ?? 0, value);
  }
  return averageDown(values);
}

/** Rolls the dice that are not kept: each keep's chance is shared out among the rolls, in place. */
export function propagateChances(chances: KeepValues): KeepValues {
  for (let keep = 0; keep < FIRST_ROLL; keep++) {
    const share = (chances[keep] ?? 0) / SIDES;
    if (share === 0) continue;
    chances[keep] = 0;
    for (let side = 0; side < SIDES; side++) {
      const larger = LARGER[keep * SIDES + side] ?? 0;
      chances[larger] = (chances[larger] ?? 0) + share;
    }
  }
  return chances;
}

/** Given the rolls' values, makes each smaller keep the mean of the six with one more die. */
function averageDown(values: KeepValues): KeepValues {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    let total = 0;
    for (let side = 0; side < SIDES; side++) total += values[LARGER[keep * SIDES + side] ?? 0] ?? 0;
    values[keep] = total / SIDES;
  }
  return values;
}

function raise(values: KeepValues, keep: number, value: number): void {
  if (value > (values[keep] ?? 0)) values[keep] = value;
}
