import { itemAt } from "../lists.ts";
import { cardTotals } from "../yahtzee/card.ts";
import { CATEGORIES, type Category } from "../yahtzee/categories.ts";
import { boxOptions, type JokerRule } from "../yahtzee/options.ts";
import { distinctKeeps, KEEPS } from "./lattice.ts";
import type { Position } from "./position.ts";
import { type CardState, indexOf, stateOf, type ValueTable } from "./states.ts";
import { exactValueFunction, type ValueFunction } from "./turn.ts";
import { TIE, TurnPlan } from "./turn-plan.ts";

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

/** Ranks the options in checked positions. It remembers the latest turn that it worked out. */
export class Ranker {
  readonly #table: ValueTable;
  readonly #rules: JokerRule;
  readonly #lookahead: number;
  #turn: { readonly index: number; readonly plan: TurnPlan } | undefined;

  /** With a `lookahead` below 1, later turns count for only that share of their worth. */
  constructor(table: ValueTable, rules: JokerRule, lookahead = 1) {
    this.#table = table;
    this.#rules = rules;
    this.#lookahead = lookahead;
  }

  /** Every legal box and every distinct keep, best first. */
  rank({ dice, rollsLeft, boxes, yahtzeeBonus }: Required<Position>): Advice[] {
    const plan = this.planFor(stateOf(boxes, this.#rules));
    // The table counts the upper bonus, earned or not.
    const { total, upperBonus } = cardTotals({ boxes, yahtzeeBonus });
    const banked = total - upperBonus;

    const options: Advice[] = boxOptions(boxes, dice, this.#rules).map((option) => ({
      score: option.category,
      points: option.points,
      bonus: option.bonus,
      expected:
        banked + plan.valueFor(CATEGORIES.indexOf(option.category), option.points, option.bonus),
    }));
    if (rollsLeft > 0) {
      const values = plan.keepValues(rollsLeft);
      for (const [keep, positions] of distinctKeeps(dice)) {
        const expected = banked + itemAt(values, keep);
        options.push({ keep: [...itemAt(KEEPS, keep)], positions, expected });
      }
    }
    return options.sort((a, b) =>
      Math.abs(a.expected - b.expected) < TIE ? 0 : b.expected - a.expected,
    );
  }

  /** The best play of the next turn from a state. */
  planFor(state: CardState): TurnPlan {
    const index = indexOf(state.set, state.upper);
    if (this.#turn?.index !== index) {
      const exact = exactValueFunction(this.#table, state, this.#rules);
      const shortSighted: ValueFunction = (box, points, bonus) =>
        bonus + (points + (exact(box, points, 0) - points) * this.#lookahead);
      this.#turn = {
        index,
        plan: new TurnPlan(state.set, this.#rules, this.#lookahead === 1 ? exact : shortSighted),
      };
    }
    return this.#turn.plan;
  }
}
