import { DICE_COUNT, type Variant } from "@rattlecup/engine/yahtzee";

/** The places of the dice on the table, from 0. */
export const POSITIONS: readonly number[] = [...Array(DICE_COUNT).keys()];

/** How many rolls can be left once the dice are on the table, most first. */
export function rollsLeftIn({ rolls }: Variant): number[] {
  return [...Array(rolls).keys()].reverse();
}
