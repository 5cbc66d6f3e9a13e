import { itemAt } from "../lists.ts";
import { UPPER_BONUS, UPPER_BONUS_TARGET } from "../yahtzee/card.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import {
  everySet,
  FULL_CARD,
  indexOf,
  reachableTotals,
  TABLE_LENGTH,
  UPPER_SET,
} from "./states.ts";
import { beforeLastRoll, exactValueFunction, oneRollEarlier } from "./turn.ts";

/**
 * The reference solver, and the fall-back where WebAssembly SIMD is missing: every reachable state,
 * one at a time, in double precision. `sets` must hold every set that any of them leads to.
 */
export function solveWithoutKernel(
  rules: JokerRule,
  sets: number[] = everySet(rules),
): Float64Array {
  const table = new Float64Array(TABLE_LENGTH);
  const totals = reachableTotals();
  for (const set of sets) {
    if ((set & FULL_CARD) === FULL_CARD) {
      table[indexOf(set, UPPER_BONUS_TARGET)] = UPPER_BONUS;
      continue;
    }
    for (const upper of itemAt(totals, set & UPPER_SET)) {
      const beforeThird = beforeLastRoll(
        set,
        rules,
        exactValueFunction(table, { set, upper }, rules),
      );
      const beforeFirst = oneRollEarlier(oneRollEarlier(beforeThird));
      // A turn starts with nothing kept, which is keep number 0.
      table[indexOf(set, upper)] = itemAt(beforeFirst, 0);
    }
  }
  return table;
}
