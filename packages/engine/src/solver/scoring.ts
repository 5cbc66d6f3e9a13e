import { SIDES } from "../dice/faces.ts";
import { itemAt, range } from "../lists.ts";
import { CATEGORIES, type Category } from "../yahtzee/categories.ts";
import { boxOptions, type JokerRule } from "../yahtzee/options.ts";
import { DICE_COUNT, isYahtzee, score } from "../yahtzee/score.ts";
import { FIRST_ROLL, KEEPS, numberOf } from "./lattice.ts";
import { boxesOf, EARNS_BONUS, FULL_CARD, UPPER_SET, YAHTZEE_SET } from "./states.ts";

/** One score that a box can take, and the numbers of the rolls that earn it. */
export interface Outcome {
  readonly points: number;
  readonly rolls: readonly number[];
}

/** A box that a roll may go in, by its index, and what it earns there. */
export interface Placing {
  readonly box: number;
  readonly points: number;
  readonly bonus: number;
}

const PLAIN_ROLLS = range(KEEPS.length).filter(
  (keep) => keep >= FIRST_ROLL && !isYahtzee(itemAt(KEEPS, keep)),
);

/** Each box's outcomes, lowest first. Five alike is left out: its worth depends on the card. */
export const OUTCOMES: readonly (readonly Outcome[])[] = CATEGORIES.map(outcomesOf);

/** For each side of the dice, the number of the roll that shows it five times. */
export const FIVE_ALIKE_ROLLS: readonly number[] = range(SIDES).map((side) =>
  numberOf(range(DICE_COUNT).fill(side + 1)),
);

const LOWER_SET = FULL_CARD - UPPER_SET;
const plainPlacings: Placing[][] = [];
const fiveAlikePlacings: Record<JokerRule, Map<number, Placing[]>> = {
  forced: new Map(),
  free: new Map(),
  none: new Map(),
};

/**
 * Where the rules let a roll go, in the order of the card. The list serves every card that the joker
 * rules treat alike, so the caller has to skip the boxes that are filled.
 */
export function placingsOf(roll: number, set: number, rules: JokerRule): readonly Placing[] {
  const side = FIVE_ALIKE_ROLLS.indexOf(roll);
  if (side < 0) {
    plainPlacings[roll] ??= placingsFromRules(roll, 0, rules);
    return plainPlacings[roll];
  }
  // Those rules look only at the Yahtzee box, the dice's own box, and whether the lower section is full.
  const lower = (set & LOWER_SET) === LOWER_SET ? LOWER_SET : 0;
  const emptiest = lower | (set & (YAHTZEE_SET | EARNS_BONUS | (1 << side)));
  const [known, key] = [fiveAlikePlacings[rules], emptiest * SIDES + side];
  const placings = known.get(key) ?? placingsFromRules(roll, emptiest, rules);
  known.set(key, placings);
  return placings;
}

function placingsFromRules(roll: number, set: number, rules: JokerRule): Placing[] {
  return boxOptions(boxesOf(set), itemAt(KEEPS, roll), rules).map(
    ({ category, points, bonus }) => ({ box: CATEGORIES.indexOf(category), points, bonus }),
  );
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
