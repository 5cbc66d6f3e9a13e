import { SIDES } from "../dice/faces.ts";
import { itemAt, range } from "../lists.ts";
import type { Boxes } from "../yahtzee/card.ts";
import { CATEGORIES, type Category } from "../yahtzee/categories.ts";
import { type BoxOption, boxOptions, type JokerRule } from "../yahtzee/options.ts";
import { DICE_COUNT, isYahtzee, score } from "../yahtzee/score.ts";
import { FIRST_ROLL, KEEPS, numberOf } from "./lattice.ts";

/** One score that a box can take, and the numbers of the rolls that earn it. */
export interface Outcome {
  readonly points: number;
  readonly rolls: readonly number[];
}

/** A roll of five alike, and the boxes that it may go in on some card. */
export interface FiveAlike {
  readonly roll: number;
  readonly options: readonly BoxOption[];
}

const PLAIN_ROLLS = range(KEEPS.length).filter(
  (keep) => keep >= FIRST_ROLL && !isYahtzee(itemAt(KEEPS, keep)),
);

/** Each box's outcomes, lowest first. Five alike is left out: its worth depends on the card. */
export const OUTCOMES: readonly (readonly Outcome[])[] = CATEGORIES.map(outcomesOf);

/** What the rules let five of a face do on a card with these boxes. */
export function fiveAlike(face: number, boxes: Boxes, rules: JokerRule): FiveAlike {
  const dice = new Array<number>(DICE_COUNT).fill(face);
  return { roll: numberOf(dice), options: boxOptions(boxes, dice, rules) };
}

/** {@link fiveAlike} for all six faces. */
export function everyFiveAlike(boxes: Boxes, rules: JokerRule): FiveAlike[] {
  return range(SIDES).map((side) => fiveAlike(side + 1, boxes, rules));
}

function outcomesOf(category: Category): Outcome[] {
  const rollsByPoints = new Map<number, number[]>();
  for (const roll of PLAIN_ROLLS) {
    const points = score(itemAt(KEEPS, roll), category);
    const rolls = rollsByPoints.get(points);
    if (rolls) rolls.push(roll);
    else rollsByPoints.set(points, [roll]);
  }
  return [...rollsByPoints]
    .map(([points, rolls]) => ({ points, rolls }))
    .sort((a, b) => a.points - b.points);
}
