import { itemAt, range } from "../lists.ts";
import { UPPER_BOXES } from "../yahtzee/points.ts";
import { DICE_COUNT } from "../yahtzee/variant.ts";

/** The set of the six upper boxes. */
export const UPPER_SET: number = (1 << UPPER_BOXES.length) - 1;

/** For each set of upper boxes, the totals that it can hold, counting no higher than `bonusAt`. */
export function reachableTotals(bonusAt: number): number[][] {
  const totals = [[0]];
  for (let set = 1; set <= UPPER_SET; set++) {
    const face = 32 - Math.clz32(set);
    const reached = new Set<number>();
    for (const before of itemAt(totals, set - (1 << (face - 1)))) {
      for (let count = 0; count <= DICE_COUNT; count++) {
        reached.add(Math.min(before + count * face, bonusAt));
      }
    }
    totals.push([...reached]);
  }
  return totals;
}

/**
 * For each set of upper boxes, the few totals that need solving. Two totals play alike if the open
 * boxes must add the same to earn the bonus. In Yahtzee with only Sixes open, for example, every
 * total from 45 to 50 needs three sixes.
 */
export function findThresholds(bonusAt: number): number[][] {
  const reachable = reachableTotals(bonusAt);
  return reachable.map((totals, set) => {
    const gains = itemAt(reachable, UPPER_SET - set);
    const steps = gains.map((gain) => bonusAt - gain).sort((a, b) => a - b);
    const isReached = new Set(totals);
    return steps.filter((step, index) => {
      const next = steps[index + 1];
      return next === undefined || range(next - step).some((above) => isReached.has(step + above));
    });
  });
}
