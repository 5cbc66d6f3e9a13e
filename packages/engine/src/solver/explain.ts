import { itemAt, range, sum } from "../lists.ts";
import { type Boxes, cardTotals } from "../yahtzee/card.ts";
import { CATEGORIES, type Category, faceOf } from "../yahtzee/categories.ts";
import { distinctRolls } from "../yahtzee/possible.ts";
import { DICE_COUNT, score } from "../yahtzee/score.ts";
import type { Advice, KeepAdvice, ScoreAdvice } from "./advice.ts";
import { KEEPS, numberOf } from "./lattice.ts";
import type { Position } from "./position.ts";
import { FULL_CARD } from "./states.ts";
import { type TurnOutcome, TurnPlan } from "./turn-plan.ts";

/** What a keep is going for. */
export interface Aim {
  readonly category: Category;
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
export interface ExplainedKeep extends KeepAdvice, ForGoal {
  /** For each box, the chance that this turn ends with more than 0 there, playing for the highest average. */
  readonly odds: Readonly<Record<Category, number>>;
  /** What it goes for, the likeliest first. With a goal, the turn is played on for that goal. */
  readonly aims: readonly Aim[];
  /** An open box with fixed points that the kept dice are sure to make. */
  readonly safe?: Category;
}

/** A box, with what it would be good for if it were left open. */
export interface ExplainedScore extends ScoreAdvice, ForGoal {
  /** What a whole turn spent on this box alone averages, and its chance of making any points there. */
  readonly wholeTurn: { readonly points: number; readonly chance: number };
}

/** One thing that a player can do, and why. */
export type Explained = ExplainedKeep | ExplainedScore;

/** Single precision is good for this many digits, so chances that agree in them are equal. */
const CHANCE_DIGITS = 6;
const CLEAR_MARGIN = 0.0005;
const USUAL_COUNT = 3;
const sureBoxes: Category[][] = [];
const wholeTurns = new Map<Category, ExplainedScore["wholeTurn"]>();

/** Options that were ranked by their average, each with its chance of a goal, the likeliest first. */
export function withChances<Option extends Advice>(
  options: readonly Option[],
  plan: TurnPlan,
  rollsLeft: number,
): (Option & Required<ForGoal>)[] {
  const chances = options.map((option) => {
    const exact =
      "keep" in option
        ? itemAt(plan.keepValues(rollsLeft), numberOf(option.keep))
        : plan.valueFor(CATEGORIES.indexOf(option.score), option.points, option.bonus);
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

/** An option with its reasons. `aiming` is the plan for the goal, or else the plan for the average. */
export function explained(
  option: Advice,
  { rollsLeft, boxes }: Required<Position>,
  average: TurnPlan,
  aiming: TurnPlan,
): Explained {
  if ("score" in option) return { ...option, wholeTurn: wholeTurnOdds(option.score) };
  const keep = numberOf(option.keep);
  const outcomes = average.outcomes(keep, rollsLeft);
  const odds = Object.fromEntries(
    CATEGORIES.map((category) => [category, oddsOf(category, outcomes)]),
  );
  const isSafe = boxes.smallStraight === undefined && isSure("smallStraight", option.keep);
  const aims = aimsOf(
    option.keep,
    boxes,
    aiming === average ? outcomes : aiming.outcomes(keep, rollsLeft),
  );
  return {
    ...option,
    odds: odds as ExplainedKeep["odds"],
    aims,
    ...(isSafe && { safe: "smallStraight" }),
  };
}

function aimsOf(kept: readonly number[], boxes: Boxes, outcomes: readonly TurnOutcome[]): Aim[] {
  const aims = CATEGORIES.flatMap((category): Aim | [] => {
    const [chance, face] = [oddsOf(category, outcomes), faceOf(category)];
    if (chance === 0) return [];
    if (face === undefined)
      return category === "chance" || !isSure(category, kept) ? { category, chance } : [];
    const showing = (dice: readonly number[]): number => dice.filter((die) => die === face).length;
    if (kept.length > 0 && showing(kept) === 0) return [];
    const count = Math.max(USUAL_COUNT, showing(kept) + 1, countForBonus(boxes, category, face));
    return {
      category,
      count,
      chance: chanceOf(outcomes.filter(({ roll }) => showing(itemAt(KEEPS, roll)) >= count)),
    };
  });
  return aims.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

/** The fewest dice in an upper box that keep the bonus in reach, or 0 if none would. */
function countForBonus(boxes: Boxes, category: Category, face: number): number {
  const isEnough = (count: number): boolean =>
    cardTotals({ boxes: { ...boxes, [category]: count * face } }).upperBonusInReach;
  return range(DICE_COUNT + 1).find(isEnough) ?? 0;
}

/** Whether kept dice make a box whatever the others show. */
function isSure(category: Category, kept: readonly number[]): boolean {
  const keep = numberOf(kept);
  if (!sureBoxes[keep]) {
    const rolls = distinctRolls(DICE_COUNT - kept.length).map((others) => [...kept, ...others]);
    sureBoxes[keep] = CATEGORIES.filter((box) => rolls.every((dice) => score(dice, box) > 0));
  }
  return sureBoxes[keep].includes(category);
}

function oddsOf(category: Category, outcomes: readonly TurnOutcome[]): number {
  return chanceOf(outcomes.filter(({ box, points }) => points > 0 && CATEGORIES[box] === category));
}

function chanceOf(outcomes: readonly TurnOutcome[]): number {
  return Math.min(1, sum(outcomes.map(({ chance }) => chance)));
}

function wholeTurnOdds(category: Category): ExplainedScore["wholeTurn"] {
  const set = FULL_CARD - (1 << CATEGORIES.indexOf(category));
  const known = wholeTurns.get(category) ?? {
    points: new TurnPlan(set, "none", (_, points) => points).start,
    chance: new TurnPlan(set, "none", (_, points) => Math.sign(points)).start,
  };
  wholeTurns.set(category, known);
  return { ...known };
}
