import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import { itemAt, sum } from "../lists.ts";
import {
  type Boxes,
  type BoxOption,
  type CardInput,
  type CardTotals,
  type ExtraYahtzee,
  notACard,
} from "./card.ts";
import {
  type CardBox,
  distinctRolls,
  isYahtzee,
  jokerPointsIn,
  pointsIn,
  UPPER_BOXES,
} from "./points.ts";
import { findTypedBox } from "./typed-box.ts";
import { type BoxId, DICE_COUNT, isForFiveAlike, type LowerBox, type Variant } from "./variant.ts";

/** The rules of one variant's card: what each box scores, where dice may go, and the sums. */
export interface Scoring {
  readonly variant: Variant;
  /** Every box, in the order of the card. A game has a round for each. */
  readonly boxes: readonly CardBox[];
  /** The box whose filling makes five alike an extra Yahtzee, if the variant has those. */
  readonly fiveAlikeBox: LowerBox | undefined;
  /** What sentences call five alike, as in "an extra Yahtzee": that box's name, if it is one word. */
  readonly extraName: string;
  /** The box with this id. Throws `invalid-category`. */
  box(id: BoxId): CardBox;
  /** Reads a box as people type it, such as "Full House" or "aces". Throws `invalid-category`. */
  parseBox(text: string): BoxId;
  /** What dice are worth in a box, jokers and bonuses aside. Throws `invalid-dice` too. */
  score(dice: readonly number[], id: BoxId): number;
  /** The values that a box can hold, in rising order. */
  possiblePoints(id: BoxId): readonly number[];
  /** The boxes still to be filled, in the order of the card. */
  openBoxes(boxes: Boxes<BoxId>): BoxId[];
  /** The boxes that this turn may fill: every open one or, in a variant played in order, the first. */
  nextBoxes(boxes: Boxes<BoxId>): BoxId[];
  /** What five alike would earn on this card, on top of their box. */
  extraBonus(boxes: Boxes<BoxId>): number;
  /** The most extra Yahtzees that can have earned a bonus on this card so far. */
  mostExtras(boxes: Boxes<BoxId>): number;
  /** What is special about these dice, if they are an extra Yahtzee and the variant has those. */
  extraYahtzee(boxes: Boxes<BoxId>, dice: readonly number[]): ExtraYahtzee<BoxId> | undefined;
  /** Every box that the dice may go in, in the order of the card, with jokers and their bonus. */
  options(boxes: Boxes<BoxId>, dice: readonly number[]): BoxOption<BoxId>[];
  /** Adds up a card. Throws `invalid-position` if it has no `boxes`, or points that aren't numbers. */
  totals(card: CardInput<BoxId>): CardTotals;
}

const known = new WeakMap<Variant, Scoring>();

/** The rules of a variant that has been checked, as a game's `state.variant` has. */
export function scoringOf(variant: Variant): Scoring {
  const scoring = known.get(variant) ?? new CardRules(variant);
  known.set(variant, scoring);
  return scoring;
}

class CardRules implements Scoring {
  readonly variant: Variant;
  readonly boxes: readonly CardBox[];
  readonly fiveAlikeBox: LowerBox | undefined;
  readonly extraName: string;
  readonly #possiblePoints = new Map<BoxId, readonly number[]>();

  constructor(variant: Variant) {
    this.variant = variant;
    this.boxes = Object.freeze([...UPPER_BOXES, ...variant.lower]);
    this.fiveAlikeBox = variant.extra && variant.lower.find(isForFiveAlike);
    const name = this.fiveAlikeBox?.name;
    this.extraName = name && !name.includes(" ") ? name : "five of a kind";
  }

  box(id: BoxId): CardBox {
    const box = this.boxes.find((other) => other.id === id);
    if (box) return box;
    throw new RattlecupError("invalid-category", `There is no box called ${quote(id)}.`);
  }

  parseBox(text: string): BoxId {
    return findTypedBox(text, this.boxes).id;
  }

  score(dice: readonly number[], id: BoxId): number {
    assertRoll(dice, DICE_COUNT);
    return pointsIn(this.box(id), dice);
  }

  possiblePoints(id: BoxId): readonly number[] {
    const points = this.#possiblePoints.get(id) ?? this.#findPoints(this.box(id));
    this.#possiblePoints.set(id, points);
    return points;
  }

  openBoxes(boxes: Boxes<BoxId>): BoxId[] {
    return this.#open(boxes).map(({ id }) => id);
  }

  nextBoxes(boxes: Boxes<BoxId>): BoxId[] {
    return this.#next(boxes).map(({ id }) => id);
  }

  extraBonus(boxes: Boxes<BoxId>): number {
    return this.#fiveAlikePoints(boxes) ? (this.variant.extra?.bonus ?? 0) : 0;
  }

  mostExtras(boxes: Boxes<BoxId>): number {
    if (!this.fiveAlikeBox || this.extraBonus(boxes) === 0) return 0;
    const filledBefore = this.variant.inOrder ? this.boxes.indexOf(this.fiveAlikeBox) : 0;
    return this.boxes.length - this.#open(boxes).length - filledBefore - 1;
  }

  extraYahtzee(boxes: Boxes<BoxId>, dice: readonly number[]): ExtraYahtzee<BoxId> | undefined {
    assertRoll(dice, DICE_COUNT);
    if (this.#fiveAlikePoints(boxes) === undefined || !isYahtzee(dice)) return undefined;
    const joker = this.variant.extra?.joker;
    const ownBox = itemAt(UPPER_BOXES, itemAt(dice, 0) - 1).id;
    const isJoker = joker !== "none" && boxes[ownBox] !== undefined;
    const extra = { bonus: this.extraBonus(boxes), ownBox, isJoker };
    if (joker !== "forced") return { ...extra, placement: "any" };
    if (!isJoker) return { ...extra, placement: "own-box" };
    const isLowerOpen = this.variant.lower.some(({ id }) => boxes[id] === undefined);
    return { ...extra, placement: isLowerOpen ? "lower" : "upper" };
  }

  options(boxes: Boxes<BoxId>, dice: readonly number[]): BoxOption<BoxId>[] {
    const extra = this.extraYahtzee(boxes, dice);
    return this.#next(boxes)
      .filter((box) => !extra || mayGoIn(box, extra))
      .map((box) => ({
        category: box.id,
        points: extra?.isJoker ? jokerPointsIn(box, dice) : pointsIn(box, dice),
        bonus: extra?.bonus ?? 0,
      }));
  }

  totals(card: CardInput<BoxId>): CardTotals {
    if (!card?.boxes) throw notACard();
    const { boxes, yahtzeeBonus = 0 } = card;
    const { bonus } = this.variant;
    const upper = sum(UPPER_BOXES.map(({ id }) => boxes[id] ?? 0));
    const lower = sum(this.variant.lower.map(({ id }) => boxes[id] ?? 0));
    const bestUpper = sum(UPPER_BOXES.map(({ id, face }) => boxes[id] ?? face * DICE_COUNT));
    const upperBonus = bonus && upper >= bonus.at ? bonus.points : 0;
    const total = upper + upperBonus + lower + yahtzeeBonus;
    if (!Number.isFinite(total)) throw notACard();
    return {
      upper,
      upperBonus,
      upperNeeded: Math.max(0, (bonus?.at ?? 0) - upper),
      upperBonusInReach: bonus !== undefined && bestUpper >= bonus.at,
      lower,
      yahtzeeBonus,
      total,
    };
  }

  #open(boxes: Boxes<BoxId>): CardBox[] {
    return this.boxes.filter(({ id }) => boxes[id] === undefined);
  }

  #next(boxes: Boxes<BoxId>): CardBox[] {
    return this.variant.inOrder ? this.#open(boxes).slice(0, 1) : this.#open(boxes);
  }

  #fiveAlikePoints(boxes: Boxes<BoxId>): number | undefined {
    return this.fiveAlikeBox && boxes[this.fiveAlikeBox.id];
  }

  #findPoints(box: CardBox): readonly number[] {
    const takesJokers = (this.variant.extra?.joker ?? "none") !== "none";
    const points = distinctRolls().flatMap((dice) =>
      takesJokers && isYahtzee(dice)
        ? [pointsIn(box, dice), jokerPointsIn(box, dice)]
        : pointsIn(box, dice),
    );
    return Object.freeze([...new Set(points)].sort((a, b) => a - b));
  }
}

function mayGoIn(box: CardBox, { placement, ownBox }: ExtraYahtzee<BoxId>): boolean {
  if (placement === "own-box") return box.id === ownBox;
  return placement !== "lower" || !("face" in box);
}
