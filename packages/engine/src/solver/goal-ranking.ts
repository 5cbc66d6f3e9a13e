import { itemAt } from "../lists.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Advice } from "./advice.ts";
import { numberOf } from "./lattice.ts";
import type { Model } from "./model.ts";
import type { TurnPlan } from "./turn-plan.ts";

/** What a goal adds to each option. */
export interface ForGoal {
  /** The best chance of the goal after this move, from 0 to 1. Against rivals, a tie counts as a share of a win. */
  readonly chance?: number;
  /** Whether that is clearly better than the chance after the move with the highest average. */
  readonly isLikelier?: boolean;
  /** Whether the goal hangs on this choice. It is the same for all the options of a position. */
  readonly isAtStake?: boolean;
}

/** An option with its chance of a goal. */
export type Ranked = Advice<BoxId> & Required<ForGoal>;

/** Single precision is good for this many digits, so chances that agree in them are equal. */
const CHANCE_DIGITS = 6;
const CLEAR_MARGIN = 0.0005;
/** A goal is as good as reached when even the worst move has this chance of it. */
const AS_GOOD_AS_SURE = 0.99;

/** Options that were ranked by their average, each with its chance of a goal, the likeliest first. */
export function withChances(
  model: Model,
  options: readonly Advice<BoxId>[],
  plan: TurnPlan,
  rollsLeft: number,
): Ranked[] {
  const chances = options.map((option) => chanceAfter(model, option, plan, rollsLeft));
  const isClearlyAbove = (chance: number, other: number): boolean =>
    chance - other > Math.min(CLEAR_MARGIN, chance / 10);
  const [usual, most, least] = [itemAt(chances, 0), Math.max(...chances), Math.min(...chances)];
  const isAtStake = isClearlyAbove(most, least < AS_GOOD_AS_SURE ? least : usual);
  return options
    .map((option, rank) => {
      const chance = itemAt(chances, rank);
      return { ...option, chance, isLikelier: isClearlyAbove(chance, usual), isAtStake };
    })
    .sort((a, b) => b.chance - a.chance);
}

/** The chance that a plan for a goal gives an option. */
function chanceAfter(
  { states }: Model,
  option: Advice<BoxId>,
  plan: TurnPlan,
  rollsLeft: number,
): number {
  const exact =
    "keep" in option
      ? itemAt(plan.keepValues(rollsLeft), numberOf(option.keep))
      : plan.valueFor(states.boxOf(option.score), option.points, option.bonus);
  return Math.min(1, Number(exact.toPrecision(CHANCE_DIGITS)));
}
