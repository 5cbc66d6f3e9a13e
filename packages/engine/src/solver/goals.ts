import { quote, RattlecupError } from "../errors.ts";
import { assertFields } from "../fields.ts";
import { itemAt, sum } from "../lists.ts";
import { MAX_PLAYERS } from "../record/players.ts";
import type { Card, CardInput } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { checkCard } from "../yahtzee/check-card.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Chances } from "./chances.ts";
import { Forecaster } from "./distribution.ts";
import type { Model } from "./model.ts";
import { beating, type Distribution, NUDGE, type Payoff, reaching, type TIES } from "./payoff.ts";
import type { ValueTable } from "./states.ts";
import type { ValueFunction } from "./turn.ts";
import { TurnPlan } from "./turn-plan.ts";

/** What to play for, in place of the highest average. */
export type Goal<Box extends BoxId = Category> =
  /** A final total of at least this much. */
  | { readonly target: number }
  /** Beating these cards, each of which is played on for the highest average. A tie counts as a share. */
  | { readonly rivals: readonly CardInput<Box>[] };

/** The most open boxes with which a goal can be played for. */
const MAX_GOAL_BOXES = 7;

/** In this many last turns, the champion plays to win, and a review allows for that. */
export const LAST_TURNS = 5;

/** The chances of an outright win, and of a win or a tie, after each way of ending a turn. */
export interface WinsAndTies {
  readonly win: ValueFunction;
  readonly winOrTie: ValueFunction;
}

/** The error that single precision leaves in {@link WinsAndTies}, as a part of the share of a win. */
const ROUNDING = 1e-4;

const CACHED_DISTRIBUTIONS = 4 * MAX_PLAYERS;

/** Plays for goals. It remembers the plans for the latest turn, and the latest few cards' spreads. */
export class Goals {
  readonly #model: Model;
  readonly #forecaster: Forecaster;
  readonly #chances: Chances;
  readonly #distributions = new Map<string, Distribution>();
  #turn: { readonly key: string; readonly plans: Map<string, TurnPlan> } | undefined;

  constructor(model: Model, table: ValueTable, chances: Chances) {
    this.#model = model;
    this.#forecaster = new Forecaster(model, table);
    this.#chances = chances;
  }

  /** The play of a checked card's next turn that gives the best chance. */
  planFor(card: Card<BoxId>, goal: Goal<BoxId>, ties: keyof typeof TIES = "share"): TurnPlan {
    const { scoring, states } = this.#model;
    const { length } = scoring.openBoxes(card.boxes);
    if (length > MAX_GOAL_BOXES) {
      const message = `A chance can be worked out with up to ${MAX_GOAL_BOXES} boxes open, and this card has ${length}.`;
      throw new RattlecupError("invalid-position", message);
    }
    assertFields(
      goal,
      { target: ["total", "score"], rivals: ["cards", "opponents"] },
      "invalid-position",
    );
    const checked = this.#checked(goal);
    const key = JSON.stringify([card.boxes, card.yahtzeeBonus, checked]);
    if (this.#turn?.key !== key) this.#turn = { key, plans: new Map() };
    const known = this.#turn.plans.get(ties);
    if (known) return known;
    const { total, upperBonus } = scoring.totals(card);
    const start = { ...states.of(card.boxes), banked: total - upperBonus };
    const payoff =
      "target" in checked ? reaching(checked.target) : this.#beating(checked.rivals, ties);
    const plan = new TurnPlan(this.#model, start.set, remembered(this.#chances(start, payoff)));
    this.#turn.plans.set(ties, plan);
    return plan;
  }

  /**
   * Splits the chance of winning into wins and ties. The kernel gives only shares of a win.
   * But if a tie is made worth a little less, or a little more, the best
   * play stays all but the same, and the change in its value tells how often it ties.
   */
  winsAndTies(card: Card<BoxId>, goal: Goal<BoxId>): WinsAndTies {
    const share = this.planFor(card, goal).valueFor;
    const chanceFrom = (ties: keyof typeof TIES): ValueFunction => {
      const nudged = this.planFor(card, goal, ties).valueFor;
      return (...ending) => {
        const whole = share(...ending);
        const chance = (nudged(...ending) - (1 - NUDGE) * whole) / NUDGE;
        return whole === 1 ? 1 : chance < ROUNDING * whole ? 0 : Math.min(1, chance);
      };
    };
    return { win: chanceFrom("nudgedToLoss"), winOrTie: chanceFrom("nudgedToWin") };
  }

  /** Each card's chance of winning, between two turns. */
  winChances(inputs: readonly CardInput<BoxId>[]): number[] {
    const cards = this.#checkedCards(inputs);
    const rivalsOf = (player: number): Card<BoxId>[] => cards.toSpliced(player, 1);
    const turnsLeft = cards.map(({ boxes }) => this.#model.scoring.openBoxes(boxes).length);
    if (sum(turnsLeft) !== 1) {
      return cards.map((card, player) => {
        const payoff = this.#beating(rivalsOf(player));
        return Math.min(
          1,
          this.#distributionOf(card).reduce(
            (all, chance, total) => all + chance * payoff.of(total),
            0,
          ),
        );
      });
    }
    // In the very last turn its player knows what is needed, and the leaders share what is left.
    const last = turnsLeft.indexOf(1);
    const own = Math.min(1, this.planFor(itemAt(cards, last), { rivals: rivalsOf(last) }).start);
    return this.winChances(rivalsOf(last))
      .map((share) => share * (1 - own))
      .toSpliced(last, 0, own);
  }

  #checked(goal: Goal<BoxId>): { target: number } | { rivals: Card<BoxId>[] } {
    const { target, rivals }: { target?: number; rivals?: readonly CardInput<BoxId>[] } =
      goal ?? {};
    if (rivals !== undefined && target !== undefined)
      throw new RattlecupError("invalid-position", "A goal has a target or rivals, but not both.");
    if (rivals !== undefined) return { rivals: this.#checkedCards(rivals) };
    if (target !== undefined && Number.isSafeInteger(target) && target >= 0) return { target };
    throw new RattlecupError(
      "invalid-position",
      `A target is a whole number from 0 up, not ${quote(target)}.`,
    );
  }

  #checkedCards(cards: readonly CardInput<BoxId>[]): Card<BoxId>[] {
    if (!Array.isArray(cards) || cards.length > MAX_PLAYERS) {
      throw new RattlecupError(
        "invalid-position",
        `Expected a list of up to ${MAX_PLAYERS} cards.`,
      );
    }
    return cards.map((card) => checkCard(card, this.#model.scoring, { mayBeFull: true }));
  }

  #beating(rivals: readonly Card<BoxId>[], ties?: keyof typeof TIES): Payoff {
    return beating(
      rivals.map((card) => this.#distributionOf(card)),
      ties,
    );
  }

  #distributionOf(card: Card<BoxId>): Distribution {
    const key = JSON.stringify(card);
    const distribution = this.#distributions.get(key) ?? this.#forecaster.distributionOf(card);
    if (this.#distributions.size >= CACHED_DISTRIBUTIONS)
      this.#distributions.delete(this.#distributions.keys().next().value ?? "");
    this.#distributions.set(key, distribution);
    return distribution;
  }
}

/** The next goal takes the kernel's memory. A plan asks about every ending as it is made, so it needs none later. */
function remembered(valueFor: ValueFunction): ValueFunction {
  const known = new Map<string, number>();
  return (box, points, bonus) => {
    const key = `${box} ${points} ${bonus}`;
    const value = known.get(key) ?? valueFor(box, points, bonus);
    known.set(key, value);
    return value;
  };
}
