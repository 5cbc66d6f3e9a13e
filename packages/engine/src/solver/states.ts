import { itemAt, range } from "../lists.ts";
import { type Boxes, UPPER_BONUS, UPPER_BONUS_TARGET } from "../yahtzee/card.ts";
import { CATEGORIES, UPPER_CATEGORIES } from "../yahtzee/categories.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { DICE_COUNT, FIXED_POINTS } from "../yahtzee/score.ts";

/** All that matters about a card for the rest of the game. */
export interface CardState {
  /** A bit for each filled box, in the order of the card, and {@link EARNS_BONUS}. */
  readonly set: number;
  /** The upper section's total, up to 63. */
  readonly upper: number;
}

/**
 * For each state between turns, the points that perfect play can still expect. The upper bonus
 * counts as paid at the end of the game.
 */
export type ValueTable = Float32Array | Float64Array;

/** The set of all thirteen boxes. */
export const FULL_CARD: number = (1 << CATEGORIES.length) - 1;

/** The set of the six upper boxes. */
export const UPPER_SET: number = (1 << UPPER_CATEGORIES.length) - 1;

/** The set of the Yahtzee box alone. */
export const YAHTZEE_SET: number = 1 << CATEGORIES.indexOf("yahtzee");

/** The bit of a set that says that an extra Yahtzee would earn the 100. */
export const EARNS_BONUS: number = FULL_CARD + 1;

const ROW_LENGTH = UPPER_BONUS_TARGET + 1;

let knownThresholds: number[][] | undefined;

/** The length of a {@link ValueTable}. */
export const TABLE_LENGTH: number = 2 * EARNS_BONUS * ROW_LENGTH;

/** Where a state is in a {@link ValueTable}. */
export function indexOf(set: number, upper: number): number {
  return set * ROW_LENGTH + Math.min(upper, UPPER_BONUS_TARGET);
}

/** The bits that a set gains when the box with this index takes some points. */
export function marksOf(box: number, points: number, rules: JokerRule): number {
  const bit = 1 << box;
  return bit === YAHTZEE_SET && points > 0 && rules !== "none" ? bit | EARNS_BONUS : bit;
}

/** The state after a box takes some points. */
export function stateAfter(
  { set, upper }: CardState,
  box: number,
  points: number,
  rules: JokerRule,
): CardState {
  const gain = box < UPPER_CATEGORIES.length ? points : 0;
  return {
    set: set | marksOf(box, points, rules),
    upper: Math.min(upper + gain, UPPER_BONUS_TARGET),
  };
}

/** Whether every box is filled. */
export function isFull({ set }: CardState): boolean {
  return (set & FULL_CARD) === FULL_CARD;
}

/** The upper bonus that a state has earned: 35 or 0. */
export function bonusOf({ upper }: CardState): number {
  return upper >= UPPER_BONUS_TARGET ? UPPER_BONUS : 0;
}

/** The indexes of the boxes that are open in a set. */
export function openIn(set: number): number[] {
  return range(CATEGORIES.length).filter((box) => !(set & (1 << box)));
}

/** A number that is the same for states that play alike: see {@link thresholds}. */
export function equivalenceKey({ set, upper }: CardState): number {
  return indexOf(
    set,
    itemAt(thresholds(), set & UPPER_SET).findLast((total) => total <= upper) ?? 0,
  );
}

/** The state of a card. */
export function stateOf(boxes: Boxes, rules: JokerRule): CardState {
  let [set, upper] = [0, 0];
  CATEGORIES.forEach((category, box) => {
    const points = boxes[category];
    if (points === undefined) return;
    set |= marksOf(box, points, rules);
    if (box < UPPER_CATEGORIES.length) upper += points;
  });
  return { set, upper: Math.min(upper, UPPER_BONUS_TARGET) };
}

/** Boxes that the rules treat like any others of this set. */
export function boxesOf(set: number): Boxes {
  const filled = CATEGORIES.filter((_, box) => set & (1 << box));
  const boxes = Object.fromEntries(filled.map((category) => [category, 0]));
  return set & EARNS_BONUS ? { ...boxes, yahtzee: FIXED_POINTS.yahtzee } : boxes;
}

/** Every set that a game can reach, each before all the sets that lead to it. */
export function everySet(rules: JokerRule): number[] {
  const sets: number[] = [];
  for (let set = rules === "none" ? FULL_CARD : FULL_CARD | EARNS_BONUS; set >= 0; set--) {
    if (set & YAHTZEE_SET || !(set & EARNS_BONUS)) sets.push(set);
  }
  return sets;
}

/** For each set of upper boxes, the upper totals that it can hold. */
export function reachableTotals(): number[][] {
  const totals = [[0]];
  for (let set = 1; set <= UPPER_SET; set++) {
    const face = 32 - Math.clz32(set);
    const reached = new Set<number>();
    for (const before of itemAt(totals, set - (1 << (face - 1)))) {
      for (let count = 0; count <= DICE_COUNT; count++) {
        reached.add(Math.min(before + count * face, UPPER_BONUS_TARGET));
      }
    }
    totals.push([...reached]);
  }
  return totals;
}

/**
 * For each set of upper boxes, the few totals that need solving. Two totals play alike if the open
 * boxes must add the same to earn the bonus. With only Sixes open, for example, every total from 45
 * to 50 needs three sixes.
 */
export function thresholds(): readonly (readonly number[])[] {
  knownThresholds ??= findThresholds();
  return knownThresholds;
}

function findThresholds(): number[][] {
  const reachable = reachableTotals();
  return reachable.map((totals, set) => {
    const gains = itemAt(reachable, UPPER_SET - set);
    const steps = gains.map((gain) => UPPER_BONUS_TARGET - gain).sort((a, b) => a - b);
    const isReached = new Set(totals);
    return steps.filter((step, index) => {
      const next = steps[index + 1];
      return next === undefined || range(next - step).some((above) => isReached.has(step + above));
    });
  });
}
