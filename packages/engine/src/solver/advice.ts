import { itemAt } from "../lists.ts";
import type { Category } from "../yahtzee/categories.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import { distinctKeeps, KEEPS } from "./lattice.ts";
import type { Model } from "./model.ts";
import type { Position } from "./position.ts";
import type { CardState, ValueTable } from "./states.ts";
import { exactValueFunction, type ValueFunction } from "./turn.ts";
import { TIE, TurnPlan } from "./turn-plan.ts";

/** Ending the turn in a box. */
export interface ScoreAdvice<Box extends BoxId = Category> {
  readonly score: Box;
  readonly points: number;
  /** The bonus for an extra Yahtzee that earns it, otherwise 0. */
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
export type Advice<Box extends BoxId = Category> = ScoreAdvice<Box> | KeepAdvice;

/** Ranks the options in checked positions. It remembers the latest turn that it worked out. */
export class Ranker {
  readonly #table: ValueTable;
  readonly #model: Model;
  readonly #lookahead: number;
  #turn: { readonly index: number; readonly plan: TurnPlan } | undefined;

  /** With a `lookahead` below 1, later turns count for only that share of their worth. */
  constructor(model: Model, table: ValueTable, lookahead = 1) {
    this.#table = table;
    this.#model = model;
    this.#lookahead = lookahead;
  }

  /** Every legal box and every distinct keep, best first. */
  rank({ dice, rollsLeft, boxes, yahtzeeBonus }: Required<Position<BoxId>>): Advice<BoxId>[] {
    const { scoring, states } = this.#model;
    const plan = this.planFor(states.of(boxes));
    // The table counts the upper bonus, earned or not.
    const { total, upperBonus } = scoring.totals({ boxes, yahtzeeBonus });
    const banked = total - upperBonus;

    const options: Advice<BoxId>[] = scoring.options(boxes, dice).map((option) => ({
      score: option.category,
      points: option.points,
      bonus: option.bonus,
      expected: banked + plan.valueFor(states.boxOf(option.category), option.points, option.bonus),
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
    const index = this.#model.states.indexOf(state.set, state.upper);
    if (this.#turn?.index !== index) {
      const exact = exactValueFunction(this.#model, this.#table, state);
      const shortSighted: ValueFunction = (box, points, bonus) =>
        bonus + (points + (exact(box, points, 0) - points) * this.#lookahead);
      this.#turn = {
        index,
        plan: new TurnPlan(this.#model, state.set, this.#lookahead === 1 ? exact : shortSighted),
      };
    }
    return this.#turn.plan;
  }
}
