import { itemAt, range } from "../lists.ts";
import { UPPER_BOXES } from "../yahtzee/points.ts";
import { DICE_COUNT } from "../yahtzee/variant.ts";

/** The set of the six upper boxes. */
export const UPPER_SET: number = (1 << UPPER_BOXES.length) - 1;

/** For each set of upper boxes, the totals up to `bonusAt` that it can hold, in rising order. */
export function reachableTotals(bonusAt: number): number[][] {
  const everyTotal = range(bonusAt + 1);
  const totals = [[0]];
  for (let set = 1; set <= UPPER_SET; set++) {
    const face = 32 - Math.clz32(set);
    const isReached = new Uint8Array(bonusAt + 1);
    for (const before of itemAt(totals, set - (1 << (face - 1)))) {
      for (let count = 0; count <= DICE_COUNT; count++) {
        isReached[Math.min(before + count * face, bonusAt)] = 1;
      }
    }
    totals.push(everyTotal.filter((total) => isReached[total]));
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
    const steps = itemAt(reachable, UPPER_SET - set).map((gain) => bonusAt - gain);
    const needed = new Set([bonusAt]);
    // Both lists are walked from the top, to find the highest step that each total has reached.
    let step = 0;
    for (const total of totals.toReversed()) {
      while ((steps[step] ?? 0) > total) step++;
      if (step < steps.length) needed.add(itemAt(steps, step));
    }
    return [...needed].reverse();
  });
}
