import { SIDES } from "../dice/faces.ts";
import { itemAt, range } from "../lists.ts";
import { type CardBox, isYahtzee, pointsIn } from "../yahtzee/points.ts";
import { type Scoring, scoringOf } from "../yahtzee/scoring.ts";
import { DICE_COUNT, type Variant } from "../yahtzee/variant.ts";
import { FIRST_ROLL, KEEPS, numberOf } from "./lattice.ts";
import { States } from "./states.ts";
import { UPPER_SET } from "./upper-totals.ts";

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

/** For each side of the dice, the number of the roll that shows it five times. */
export const FIVE_ALIKE_ROLLS: readonly number[] = range(SIDES).map((side) =>
  numberOf(range(DICE_COUNT).fill(side + 1)),
);

const PLAIN_ROLLS = range(KEEPS.length).filter(
  (keep) => keep >= FIRST_ROLL && !isYahtzee(itemAt(KEEPS, keep)),
);

/** A variant's rules as the solver needs them, with numbers for its boxes, rolls and states. */
export class Model {
  readonly variant: Variant;
  readonly scoring: Scoring;
  readonly states: States;
  /** Each box's outcomes, lowest first. Five alike is left out: its worth depends on the card. */
  readonly outcomes: readonly (readonly Outcome[])[];
  /** The rules are asked about all the boxes at once, even where they are filled in order. */
  readonly #inAnyOrder: Scoring;
  readonly #plainPlacings: Placing[][] = [];
  readonly #fiveAlikePlacings = new Map<number, Placing[]>();

  constructor(variant: Variant) {
    this.variant = variant;
    this.scoring = scoringOf(variant);
    this.states = new States(this.scoring);
    this.outcomes = this.scoring.boxes.map(outcomesOf);
    this.#inAnyOrder = scoringOf({ ...variant, inOrder: false });
  }

  /**
   * Where the rules let a roll go, in the order of the card. The list serves every card that the
   * joker rules treat alike, so the caller has to skip the boxes that are closed.
   */
  placingsOf(roll: number, set: number): readonly Placing[] {
    const side = FIVE_ALIKE_ROLLS.indexOf(roll);
    if (side < 0) {
      this.#plainPlacings[roll] ??= this.#placingsFromRules(roll, 0);
      return this.#plainPlacings[roll];
    }
    // Those rules look only at the box for five alike, the dice's own box, and whether the lower
    // section is full.
    const { fullCard, fiveAlikeSet, earnsBonus } = this.states;
    const lower = this.states.isFull(set | UPPER_SET) ? fullCard - UPPER_SET : 0;
    const emptiest = lower | (set & (fiveAlikeSet | earnsBonus | (1 << side)));
    const key = emptiest * SIDES + side;
    const placings = this.#fiveAlikePlacings.get(key) ?? this.#placingsFromRules(roll, emptiest);
    this.#fiveAlikePlacings.set(key, placings);
    return placings;
  }

  #placingsFromRules(roll: number, set: number): Placing[] {
    return this.#inAnyOrder
      .options(this.states.boxesOf(set), itemAt(KEEPS, roll))
      .map(({ category, points, bonus }) => ({ box: this.states.boxOf(category), points, bonus }));
  }
}

function outcomesOf(box: CardBox): Outcome[] {
  const rollsByPoints = new Map<number, number[]>();
  for (const roll of PLAIN_ROLLS) {
    const points = pointsIn(box, itemAt(KEEPS, roll));
    const rolls = rollsByPoints.get(points);
    if (rolls) rolls.push(roll);
    else rollsByPoints.set(points, [roll]);
  }
  return [...rollsByPoints]
    .map(([points, rolls]) => ({ points, rolls }))
    .sort((a, b) => a.points - b.points);
}
