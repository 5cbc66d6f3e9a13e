import { itemAt } from "../lists.ts";
import type { Boxes } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { distinctRolls, pointsIn } from "../yahtzee/points.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";
import type { Advice, KeepAdvice, ScoreAdvice } from "./advice.ts";
import { type Drawback, drawbackAgainstBox, drawbackAgainstKeep } from "./drawback.ts";
import {
  type Aim,
  aimsAmong,
  chanceOf,
  type Ending,
  gainOver,
  grouped,
  type Result,
  resultOf,
} from "./endings.ts";
import type { ForGoal } from "./goal-ranking.ts";
import type { WinsAndTies } from "./goals.ts";
import { FIRST_ROLL, KEEPS, numberOf } from "./lattice.ts";
import { Model } from "./model.ts";
import type { Position } from "./position.ts";
import type { ValueFunction } from "./turn.ts";
import { TIE, TurnPlan } from "./turn-plan.ts";

/** What every explained option may have. */
export interface Compared<Box extends BoxId = Category> extends ForGoal {
  /** Against rivals: the chance of a win that is not shared, with the best play after this move. */
  readonly chanceToWin?: number;
  /** Against rivals: the chance of a win or a tie, with the same play. */
  readonly chanceToWinOrTie?: number;
  /** Why it is worse than the best move. A box has none if the best move is another box. */
  readonly drawback?: Drawback<Box>;
}

/** A keep, with how its turn is likely to end. */
export interface ExplainedKeep<Box extends BoxId = Category> extends KeepAdvice, Compared<Box> {
  /** For each box, the chance that this turn ends with more than 0 there, playing for the highest average. */
  readonly odds: Readonly<Record<Box, number>>;
  /** What it plays for, with what adds most to its value first. If a goal is at stake, the turn is played on for that. */
  readonly aims: readonly Aim<Box>[];
  /** An open lower box whose pattern the kept dice already make. Of several, it is the one that is sure of most points. */
  readonly safe?: Box;
}

/** A box, with what it would be good for if it were left open. */
export interface ExplainedScore<Box extends BoxId = Category>
  extends ScoreAdvice<Box>,
    Compared<Box> {
  /** What a whole turn spent on this box alone averages, and its chance of making any points there. */
  readonly wholeTurn: { readonly points: number; readonly chance: number };
}

/** One thing that a player can do, and why. */
export type Explained<Box extends BoxId = Category> = ExplainedKeep<Box> | ExplainedScore<Box>;

/** The best play of a turn for the highest average and, if a goal is at stake, for that. */
export interface Plans {
  readonly average: TurnPlan;
  readonly goal?: TurnPlan;
  readonly winsAndTies?: WinsAndTies;
}

/** With these weights, the average only chooses between moves that have the same chance of the goal. */
const WEIGHTS = { goal: 1e5, average: 1e-4 };

/** Finds the reasons for one variant's options, in the ways that their turn can end. */
export class Explainer {
  readonly #model: Model;
  readonly #surePoints: number[][] = [];
  #wholeTurns: ExplainedScore["wholeTurn"][] | undefined;

  constructor(model: Model) {
    this.#model = model;
  }

  /** A position's options with their reasons, in the same order. */
  explain(
    options: readonly (Advice<BoxId> & ForGoal)[],
    position: Required<Position<BoxId>>,
    plans: Plans,
  ): Explained<BoxId>[] {
    const { scoring } = this.#model;
    const endingsAfter = this.#endingsIn(position, plans);
    const worthOf = (option: Advice<BoxId> & ForGoal): number =>
      plans.goal ? (option.chance ?? 0) : option.expected;
    const best = options.reduce((most, one) => (worthOf(one) > worthOf(most) + TIE ? one : most));
    const bestEndings = endingsAfter(best);
    return options.map((option) => {
      const endings = option === best ? bestEndings : endingsAfter(option);
      const own = { ...option, ...(plans.winsAndTies && chancesOver(endings, plans.winsAndTies)) };
      const reasons =
        "keep" in own
          ? {
              ...own,
              ...this.#oddsAndSafety(own, position, plans),
              aims: plans.goal && own.chance === 0 ? [] : aimsAmong(endings, scoring),
            }
          : { ...own, wholeTurn: this.#wholeTurn(own.score) };
      if (worthOf(option) > worthOf(best) - TIE) return reasons;
      if ("keep" in best)
        return { ...reasons, drawback: drawbackAgainstKeep(endings, bestEndings, scoring) };
      return "keep" in option
        ? { ...reasons, drawback: drawbackAgainstBox(endings, gainOver(bestEndings, 0)) }
        : reasons;
    });
  }

  /** The results of this turn that leave some chance of a goal. The turn must end with one of them. */
  resultsNeeded(
    { dice, rollsLeft, boxes }: Required<Position<BoxId>>,
    goal: TurnPlan,
  ): Result<BoxId>[] {
    const { scoring, states } = this.#model;
    const endings = (rollsLeft > 0 ? KEEPS.slice(FIRST_ROLL) : [dice])
      .flatMap((roll) => scoring.options(boxes, roll))
      .map(({ category, points, bonus }) => {
        const box = states.boxOf(category);
        return { box, points, bonus, chance: 1, value: goal.valueFor(box, points, bonus) };
      });
    const groups = grouped(endings.filter(({ value }) => value > 0));
    return [...groups].sort(([a], [b]) => b - a).map(([, group]) => resultOf(group, scoring));
  }

  #endingsIn(
    { boxes, rollsLeft }: Required<Position<BoxId>>,
    { average, goal }: Plans,
  ): (option: Advice<BoxId>) => Ending[] {
    const { states } = this.#model;
    const { valueFor } = goal ?? average;
    const plan = goal
      ? new TurnPlan(
          this.#model,
          states.of(boxes).set,
          (...ending) =>
            WEIGHTS.goal * goal.valueFor(...ending) + WEIGHTS.average * average.valueFor(...ending),
        )
      : average;
    return (option) => {
      const outcomes =
        "keep" in option
          ? plan.outcomes(numberOf(option.keep), rollsLeft)
          : [
              {
                box: states.boxOf(option.score),
                points: option.points,
                bonus: option.bonus,
                chance: 1,
              },
            ];
      const endings = new Map<string, Ending>();
      for (const { box, points, bonus, chance } of outcomes) {
        const key = `${box} ${points} ${bonus}`;
        const before = endings.get(key)?.chance ?? 0;
        endings.set(key, {
          box,
          points,
          bonus,
          chance: before + chance,
          value: valueFor(box, points, bonus),
        });
      }
      return [...endings.values()];
    };
  }

  #oddsAndSafety(
    { keep }: KeepAdvice,
    { boxes, rollsLeft }: Required<Position<BoxId>>,
    { average }: Plans,
  ): Pick<ExplainedKeep<BoxId>, "odds" | "safe"> {
    const scored = average.outcomes(numberOf(keep), rollsLeft).filter(({ points }) => points > 0);
    const odds = Object.fromEntries(
      this.#model.scoring.boxes.map(({ id }, index) => [
        id,
        chanceOf(scored.filter(({ box }) => box === index)),
      ]),
    );
    const safe = this.#safeBox(keep, boxes);
    return { odds, ...(safe && { safe }) };
  }

  #safeBox(keep: readonly number[], boxes: Boxes<BoxId>): BoxId | undefined {
    const { scoring, variant } = this.#model;
    const [sure, sureAnyway, next] = [
      this.#sureWith(keep),
      this.#sureWith([]),
      scoring.nextBoxes(boxes),
    ];
    const most = variant.lower
      .map(({ id }, index) => ({
        id,
        points: next.includes(id) && !sureAnyway[index] ? (sure[index] ?? 0) : 0,
      }))
      .reduce((best, one) => (one.points >= best.points ? one : best));
    return most.points > 0 ? most.id : undefined;
  }

  /** For each lower box, the fewest points that kept dice score there, whatever the others show. */
  #sureWith(keep: readonly number[]): number[] {
    const number = numberOf(keep);
    if (!this.#surePoints[number]) {
      const rolls = distinctRolls(DICE_COUNT - keep.length).map((others) => [...keep, ...others]);
      this.#surePoints[number] = this.#model.variant.lower.map((box) =>
        Math.min(...rolls.map((dice) => pointsIn(box, dice))),
      );
    }
    return this.#surePoints[number];
  }

  #wholeTurn(id: BoxId): ExplainedScore["wholeTurn"] {
    this.#wholeTurns ??= wholeTurnsOf(this.#model);
    return { ...itemAt(this.#wholeTurns, this.#model.states.boxOf(id)) };
  }
}

function chancesOver(endings: readonly Ending[], { win, winOrTie }: WinsAndTies): Compared<BoxId> {
  const meanOf = (chanceAfter: ValueFunction): number =>
    chanceOf(
      endings.map(({ box, points, bonus, chance }) => ({
        chance: chance * chanceAfter(box, points, bonus),
      })),
    );
  return { chanceToWin: meanOf(win), chanceToWinOrTie: meanOf(winOrTie) };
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
