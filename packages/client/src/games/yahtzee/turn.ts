import { DICE_COUNT, ROLLS_PER_TURN } from "@rattlecup/engine/yahtzee";

/** The places of the dice on the table, from 0. */
export const POSITIONS: readonly number[] = [...Array(DICE_COUNT).keys()];

/** How many rolls can be left once the dice are on the table, most first. */
export const ROLLS_LEFT: readonly number[] = [...Array(ROLLS_PER_TURN).keys()].reverse();
