import { itemAt } from "../lists.ts";
import { type Boxes, cardTotals } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { boxOptions, type JokerRule } from "../yahtzee/options.ts";
import { FIRST_ROLL, KEEPS, withDie } from "./lattice.ts";
import type { Position } from "./position.ts";
import { everyFiveAlike } from "./scoring.ts";
import { type CardState, indexOf, stateOf, type ValueTable } from "./states.ts";
import {
  beforeLastRoll,
  exactWorth,
  type KeepValues,
  oneRollEarlier,
  type Worth,
  worthOf,
} from "./turn.ts";

/** Ending the turn in a box. */
export interface ScoreAdvice {
  readonly score: Category;
  readonly points: number;
  /** 100 for an extra Yahtzee that earns it, otherwise 0. */
  readonly bonus: number;
  /** The expected final total, with perfect play from then on. */
  readonly expected: number;
}

/** Keeping up to four dice, and rolling the others. */
export interface KeepAdvice {
  /** The faces, in rising order. */
  readonly keep: readonly number[];
  /** Where those dice lie, from 0, as a roll move names them. */
  readonly positions: readonly number[];
  /** The expected final total, with perfect play from then on. */
  readonly expected: number;
}

/** One thing that a player can do, and where it leads. */
export type Advice = ScoreAdvice | KeepAdvice;

/** Differences this small are rounding, so such options keep their order: boxes first. */
const TIE = 1e-9;

/** Ranks the options in checked positions. It remembers the latest turn that it worked out. */
export class Ranker {
  readonly #table: ValueTable;
  readonly #rules: JokerRule;
  readonly #foresight: number;
  #turn: { readonly index: number; readonly byRollsLeft: KeepValues[] } | undefined;

  /** With a `foresight` below 1, later turns count for only that share of their worth. */
  constructor(table: ValueTable, rules: JokerRule, foresight = 1) {
    this.#table = table;
    this.#rules = rules;
    this.#foresight = foresight;
  }

  /** Every legal box and every distinct keep, best first. */
  rank({ dice, rollsLeft, boxes, yahtzeeBonus }: Required<Position>): Advice[] {
    const state = stateOf(boxes, this.#rules);
    const exact = exactWorth(this.#table, state, this.#rules);
    const worth: Worth = (box, points) => points + (exact(box, points) - points) * this.#foresight;
    // The table counts the upper bonus, earned or not.
    const { total, upperBonus } = cardTotals({ boxes, yahtzeeBonus });
    const banked = total - upperBonus;

    const options: Advice[] = boxOptions(boxes, dice, this.#rules).map((option) => ({
      score: option.category,
      points: option.points,
      bonus: option.bonus,
      expected: banked + worthOf(option, worth),
    }));
    if (rollsLeft > 0) {
      const values = itemAt(this.#keepValues(boxes, state, worth), rollsLeft - 1);
      for (const [keep, positions] of distinctKeeps(dice)) {
        const expected = banked + itemAt(values, keep);
        options.push({ keep: [...itemAt(KEEPS, keep)], positions, expected });
      }
    }
    return options.sort((a, b) =>
      Math.abs(a.expected - b.expected) < TIE ? 0 : b.expected - a.expected,
    );
  }

  #keepValues(boxes: Boxes, { set, upper }: CardState, worth: Worth): KeepValues[] {
    const index = indexOf(set, upper);
    if (this.#turn?.index !== index) {
      const last = beforeLastRoll(set, everyFiveAlike(boxes, this.#rules), worth);
      this.#turn = { index, byRollsLeft: [last, oneRollEarlier(last)] };
    }
    return this.#turn.byRollsLeft;
  }
}

/** The number of each keep of up to four of these dice, with the leftmost dice that make it. */
function distinctKeeps(dice: readonly number[]): Map<number, number[]> {
  const keeps = new Map<number, number[]>([[0, []]]);
  dice.forEach((face, position) => {
    for (const [keep, positions] of [...keeps]) {
      const larger = withDie(keep, face);
      if (larger < FIRST_ROLL && !keeps.has(larger)) keeps.set(larger, [...positions, position]);
    }
  });
  return keeps;
}
