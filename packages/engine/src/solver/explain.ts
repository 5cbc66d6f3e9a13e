import { itemAt, range, sum } from "../lists.ts";
import type { Boxes } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { type CardBox, distinctRolls, pointsIn, type UpperBox } from "../yahtzee/points.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";
import type { Advice, KeepAdvice, ScoreAdvice } from "./advice.ts";
import { KEEPS, numberOf } from "./lattice.ts";
import { Model } from "./model.ts";
import type { Position } from "./position.ts";
import { type TurnOutcome, TurnPlan } from "./turn-plan.ts";

/** What a keep is going for. */
export interface Aim<Box extends BoxId = Category> {
  readonly category: Box;
  /** In the upper section: how many dice of that face it hopes for. */
  readonly count?: number;
  /** The chance that the turn ends with that many, or else with points in that box. */
  readonly chance: number;
}

/** What a goal adds to each option. */
export interface ForGoal {
  /** The best chance of the goal after this move, from 0 to 1. */
  readonly chance?: number;
  /** Whether that is clearly better than the chance after the move with the highest average. */
  readonly isLikelier?: boolean;
}

/** A keep, with how its turn is likely to end. */
export interface ExplainedKeep<Box extends BoxId = Category> extends KeepAdvice, ForGoal {
  /** For each box, the chance that this turn ends with more than 0 there, playing for the highest average. */
  readonly odds: Readonly<Record<Box, number>>;
  /** What it goes for, the likeliest first. With a goal, the turn is played on for that goal. */
  readonly aims: readonly Aim<Box>[];
  /** An open box with fixed points that the kept dice are sure to make. */
  readonly safe?: Box;
}

/** A box, with what it would be good for if it were left open. */
export interface ExplainedScore<Box extends BoxId = Category> extends ScoreAdvice<Box>, ForGoal {
  /** What a whole turn spent on this box alone averages, and its chance of making any points there. */
  readonly wholeTurn: { readonly points: number; readonly chance: number };
}

/** One thing that a player can do, and why. */
export type Explained<Box extends BoxId = Category> = ExplainedKeep<Box> | ExplainedScore<Box>;

/** Single precision is good for this many digits, so chances that agree in them are equal. */
const CHANCE_DIGITS = 6;
const CLEAR_MARGIN = 0.0005;
const USUAL_COUNT = 3;

/** Options that were ranked by their average, each with its chance of a goal, the likeliest first. */
export function withChances<Option extends Advice<BoxId>>(
  { states }: Model,
  options: readonly Option[],
  plan: TurnPlan,
  rollsLeft: number,
): (Option & Required<ForGoal>)[] {
  const chances = options.map((option) => {
    const exact =
      "keep" in option
        ? itemAt(plan.keepValues(rollsLeft), numberOf(option.keep))
        : plan.valueFor(states.boxOf(option.score), option.points, option.bonus);
    return Math.min(1, Number(exact.toPrecision(CHANCE_DIGITS)));
  });
  const usual = itemAt(chances, 0);
  return options
    .map((option, rank) => {
      const chance = itemAt(chances, rank);
      return {
        ...option,
        chance,
        isLikelier: chance - usual > Math.min(CLEAR_MARGIN, chance / 10),
      };
    })
    .sort((a, b) => b.chance - a.chance);
}

/** Finds the reasons for one variant's options. */
export class Explainer {
  readonly #model: Model;
  readonly #sureBoxes: CardBox[][] = [];
  #wholeTurns: ExplainedScore["wholeTurn"][] | undefined;

  constructor(model: Model) {
    this.#model = model;
  }

  /** An option with its reasons. `aiming` is the plan for the goal, or else the plan for the average. */
  explained(
    option: Advice<BoxId>,
    { rollsLeft, boxes }: Required<Position<BoxId>>,
    average: TurnPlan,
    aiming: TurnPlan,
  ): Explained<BoxId> {
    const { scoring, states } = this.#model;
    if ("score" in option) {
      this.#wholeTurns ??= wholeTurnsOf(this.#model);
      return { ...option, wholeTurn: { ...itemAt(this.#wholeTurns, states.boxOf(option.score)) } };
    }
    const keep = numberOf(option.keep);
    const outcomes = average.outcomes(keep, rollsLeft);
    const odds = Object.fromEntries(
      scoring.boxes.map(({ id }, box) => [id, oddsOf(box, outcomes)]),
    );
    const next = scoring.nextBoxes(boxes);
    const safe = this.#sureWith(option.keep).find(
      (box) => hasFixedPoints(box) && next.includes(box.id),
    );
    const aimed = aiming === average ? outcomes : aiming.outcomes(keep, rollsLeft);
    const aims = this.#aimsOf(option.keep, boxes, aimed);
    return { ...option, odds, aims, ...(safe && { safe: safe.id }) };
  }

  #aimsOf(
    kept: readonly number[],
    boxes: Boxes<BoxId>,
    outcomes: readonly TurnOutcome[],
  ): Aim<BoxId>[] {
    const aims = this.#model.scoring.boxes.flatMap((box, index): Aim<BoxId> | [] => {
      const [category, chance] = [box.id, oddsOf(index, outcomes)];
      if (chance === 0) return [];
      if (!("face" in box)) {
        const isMade = this.#sureWith(kept).includes(box) && !this.#sureWith([]).includes(box);
        return isMade ? [] : { category, chance };
      }
      const showing = (dice: readonly number[]): number =>
        dice.filter((die) => die === box.face).length;
      if (kept.length > 0 && showing(kept) === 0) return [];
      const count = Math.max(USUAL_COUNT, showing(kept) + 1, this.#countForBonus(boxes, box));
      const enough = outcomes.filter(({ roll }) => showing(itemAt(KEEPS, roll)) >= count);
      return { category, count, chance: chanceOf(enough) };
    });
    return aims.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
  }

  /** The fewest dice in an upper box that keep the bonus in reach, or 0 if none would. */
  #countForBonus(boxes: Boxes<BoxId>, { id, face }: UpperBox): number {
    const isEnough = (count: number): boolean =>
      this.#model.scoring.totals({ boxes: { ...boxes, [id]: count * face } }).upperBonusInReach;
    return range(DICE_COUNT + 1).find(isEnough) ?? 0;
  }

  /** The boxes that kept dice make whatever the others show. */
  #sureWith(kept: readonly number[]): CardBox[] {
    const keep = numberOf(kept);
    if (!this.#sureBoxes[keep]) {
      const rolls = distinctRolls(DICE_COUNT - kept.length).map((others) => [...kept, ...others]);
      this.#sureBoxes[keep] = this.#model.scoring.boxes.filter((box) =>
        rolls.every((dice) => pointsIn(box, dice) > 0),
      );
    }
    return this.#sureBoxes[keep];
  }
}

function hasFixedPoints(box: CardBox): boolean {
  return "points" in box && typeof box.points === "number";
}

function oddsOf(box: number, outcomes: readonly TurnOutcome[]): number {
  return chanceOf(outcomes.filter((outcome) => outcome.points > 0 && outcome.box === box));
}

function chanceOf(outcomes: readonly TurnOutcome[]): number {
  return Math.min(1, sum(outcomes.map(({ chance }) => chance)));
}

/** For each box, how a turn goes in which it alone is open and five alike are no joker. */
function wholeTurnsOf({ variant }: Model): ExplainedScore["wholeTurn"][] {
  const model = new Model({ ...variant, inOrder: false, extra: undefined });
  return model.states.openIn(0).map((box) => {
    const set = model.states.fullCard - (1 << box);
    return {
      points: new TurnPlan(model, set, (_, points) => points).start,
      chance: new TurnPlan(model, set, (_, points) => Math.sign(points)).start,
    };
  });
}
