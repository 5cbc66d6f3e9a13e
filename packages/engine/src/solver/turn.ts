import { SIDES } from "../dice/faces.ts";
import { UPPER_CATEGORIES } from "../yahtzee/categories.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { FIRST_ROLL, KEEPS, LARGER } from "./lattice.ts";
import { FIVE_ALIKE_ROLLS, OUTCOMES, placingsOf } from "./scoring.ts";
import { type CardState, indexOf, marksOf, type ValueTable } from "./states.ts";

/** What it is worth to end a turn with these points in the box with this index, and maybe the 100. */
export type ValueFunction = (box: number, points: number, bonus: number) => number;

/** A number for each keep of the lattice. */
export type KeepValues = Float64Array;

/** The points themselves, and all that perfect play can expect after them. */
export function exactValueFunction(
  table: ValueTable,
  { set, upper }: CardState,
  rules: JokerRule,
): ValueFunction {
  return (box, points, bonus) => {
    const gain = box < UPPER_CATEGORIES.length ? points : 0;
    return (
      bonus + (points + (table[indexOf(set | marksOf(box, points, rules), upper + gain)] ?? 0))
    );
  };
}

/** What each keep is worth before a turn's last roll. */
export function beforeLastRoll(set: number, rules: JokerRule, valueFor: ValueFunction): KeepValues {
  const values = new Float64Array(KEEPS.length);
  OUTCOMES.forEach((outcomes, box) => {
    if (set & (1 << box)) return;
    for (const { points, rolls } of outcomes) {
      const value = valueFor(box, points, 0);
      for (const roll of rolls) raise(values, roll, value);
    }
  });
  for (const roll of FIVE_ALIKE_ROLLS) {
    for (const { box, points, bonus } of placingsOf(roll, set, rules)) {
      if (!(set & (1 << box))) raise(values, roll, valueFor(box, points, bonus));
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
