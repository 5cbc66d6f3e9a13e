import { itemAt } from "../lists.ts";
import type { Model } from "./model.ts";
import { exactValueFunction } from "./turn.ts";
import { TurnPlan } from "./turn-plan.ts";
import { reachableTotals, UPPER_SET } from "./upper-totals.ts";

/**
 * The reference solver, and the fall-back where WebAssembly SIMD is missing: every reachable state,
 * one at a time, in double precision. Each of the `sets` must come after all those that it leads to.
 */
export function solveWithoutKernel(model: Model, sets: Iterable<number>): Float64Array {
  const { states } = model;
  const table = new Float64Array(states.tableLength);
  const totals = reachableTotals(states.bonusAt);
  for (const set of sets) {
    for (const upper of itemAt(totals, set & UPPER_SET)) {
      table[states.indexOf(set, upper)] = states.isFull(set)
        ? states.bonusOf({ set, upper })
        : new TurnPlan(model, set, exactValueFunction(model, table, { set, upper })).start;
    }
  }
  return table;
}
