import { itemAt, range } from "../lists.ts";
import type { Boxes } from "../yahtzee/card.ts";
import { UPPER_BOXES } from "../yahtzee/points.ts";
import type { Scoring } from "../yahtzee/scoring.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import { findThresholds, UPPER_SET } from "./upper-totals.ts";

/** All that matters about a card for the rest of the game. */
export interface CardState {
  /** A bit for each filled box, in the order of the card, and {@link States.earnsBonus}. */
  readonly set: number;
  /** The upper section's total, up to what the bonus needs. */
  readonly upper: number;
}

/**
 * For each state between turns, the points that perfect play can still expect. The upper bonus
 * counts as paid at the end of the game.
 */
export type ValueTable = Float32Array | Float64Array;

/** The states that one variant's card can be in. A box is known here by its index on the card. */
export class States {
  readonly boxCount: number;
  /** The set of all the boxes. */
  readonly fullCard: number;
  /** The set of the box that makes five alike an extra Yahtzee. It is empty if there is none. */
  readonly fiveAlikeSet: number;
  /** The bit of a set that says that an extra Yahtzee would earn a bonus, or 0 if none ever does. */
  readonly earnsBonus: number;
  /** The upper total that earns the bonus. Without a bonus it is 0, so that all totals are one. */
  readonly bonusAt: number;
  readonly upperBonus: number;
  /** The length of a {@link ValueTable}. */
  readonly tableLength: number;
  readonly #scoring: Scoring;
  #thresholds: number[][] | undefined;

  constructor(scoring: Scoring) {
    const { boxes, fiveAlikeBox, variant } = scoring;
    this.#scoring = scoring;
    this.boxCount = boxes.length;
    this.fullCard = (1 << boxes.length) - 1;
    this.fiveAlikeSet = fiveAlikeBox ? 1 << boxes.indexOf(fiveAlikeBox) : 0;
    this.earnsBonus = variant.extra?.bonus ? this.fullCard + 1 : 0;
    this.bonusAt = variant.bonus?.at ?? 0;
    this.upperBonus = variant.bonus?.points ?? 0;
    this.tableLength = this.indexOf(this.fullCard + this.earnsBonus + 1, 0);
  }

  /** For each set of upper boxes, the few totals that need solving. */
  get thresholds(): readonly (readonly number[])[] {
    this.#thresholds ??= findThresholds(this.bonusAt);
    return this.#thresholds;
  }

  /** The index of the box with this id. */
  boxOf(id: BoxId): number {
    return this.#scoring.boxes.findIndex((box) => box.id === id);
  }

  /** Where a state is in a {@link ValueTable}. */
  indexOf(set: number, upper: number): number {
    return set * (this.bonusAt + 1) + Math.min(upper, this.bonusAt);
  }

  /** The one state that stands for all those that play like this one. */
  simplest({ set, upper }: CardState): CardState {
    const totals = itemAt(this.thresholds, set & UPPER_SET);
    return { set, upper: totals.findLast((total) => total <= upper) ?? 0 };
  }

  /** A number that is the same for states that play alike. */
  equivalenceKey(state: CardState): number {
    return this.indexOf(state.set, this.simplest(state).upper);
  }

  /** The bits that a set gains when a box takes some points. */
  marksOf(box: number, points: number): number {
    const bit = 1 << box;
    return bit === this.fiveAlikeSet && points > 0 ? bit | this.earnsBonus : bit;
  }

  /** The state after a box takes some points. */
  after({ set, upper }: CardState, box: number, points: number): CardState {
    const gain = box < UPPER_BOXES.length ? points : 0;
    return { set: set | this.marksOf(box, points), upper: Math.min(upper + gain, this.bonusAt) };
  }

  /** The state of a card. */
  of(boxes: Boxes<BoxId>): CardState {
    let state = { set: 0, upper: 0 };
    this.#scoring.boxes.forEach(({ id }, box) => {
      const points = boxes[id];
      if (points !== undefined) state = this.after(state, box, points);
    });
    return state;
  }

  /** Boxes that the rules treat like any others of this set. */
  boxesOf(set: number): Boxes<BoxId> {
    const pointsIn = (bit: number): number =>
      bit === this.fiveAlikeSet && set & this.earnsBonus ? 1 : 0;
    return Object.fromEntries(
      this.#scoring.boxes.flatMap(({ id }, box) =>
        set & (1 << box) ? [[id, pointsIn(1 << box)]] : [],
      ),
    );
  }

  /** Whether every box is filled. */
  isFull(set: number): boolean {
    return (set & this.fullCard) === this.fullCard;
  }

  /** The upper bonus that a state has earned, or 0. */
  bonusOf({ upper }: CardState): number {
    return upper >= this.bonusAt ? this.upperBonus : 0;
  }

  /** The boxes that are open in a set. */
  openIn(set: number): number[] {
    return range(this.boxCount).filter((box) => !(set & (1 << box)));
  }

  /** The set of the boxes that the next turn may not fill. */
  closedIn(set: number): number {
    // A card that is filled in order is a run of bits, so adding 1 gives the bit of its next box.
    return this.#scoring.variant.inOrder ? this.fullCard & ~((set & this.fullCard) + 1) : set;
  }

  /** Every set that a game can reach, each before all the sets that lead to it. */
  everySet(): number[] {
    const { inOrder } = this.#scoring.variant;
    const sets: number[] = [];
    for (let set = this.fullCard; set >= 0; set = inOrder && set ? set >> 1 : set - 1) {
      if (this.earnsBonus && set & this.fiveAlikeSet) sets.push(set | this.earnsBonus);
      sets.push(set);
    }
    return sets;
  }
}
