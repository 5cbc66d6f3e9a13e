import { extraName } from "@rattlecup/client/variants";
import {
  type BoxId,
  type BoxOption,
  type Card,
  type CardBox,
  type Scoring,
  scoringOf,
  VARIANTS,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { bar } from "../../platform/terminal/fit.ts";

/** What one box of a score card shows. */
export interface Cell {
  readonly text: string;
  readonly kind: "filled" | "preview" | "faint";
}

/** One row of a score card: a box, or a sum. */
export interface CardRow {
  readonly label: string;
  /** What follows the label for the player who is to move: their progress toward the upper bonus. */
  readonly progress?: (card: Card<BoxId>) => string;
  readonly category?: BoxId;
  /** Whether it holds the bonuses for extra Yahtzees. */
  readonly isExtra?: boolean;
  /** `options` are where the dice on the table may go on this card. */
  readonly cell: (card: Card<BoxId>, options: readonly BoxOption<BoxId>[]) => Cell;
}

const OPEN: Cell = { text: "·", kind: "faint" };
const BAR_WIDTH = 9;

/**
 * A score card from top to bottom, in at most so many rows if it can be. A tall card first shows its
 * upper total in the row of its bonus, then its two bonuses in one row, and at last only its boxes
 * and its total.
 */
export function cardRows(variant: Variant, most = Number.POSITIVE_INFINITY): CardRow[] {
  const scoring = scoringOf(variant);
  const { bonus, extra } = variant;
  const upperOf = (card: Card<BoxId>): number => scoring.totals(card).upper;
  const upper: CardRow = {
    label: "Upper",
    progress: bonus && ((card) => bar(upperOf(card) / bonus.at, BAR_WIDTH)),
    cell: (card) => filled(upperOf(card)),
  };
  const cell: CardRow["cell"] = (card) => bonusCell(scoring, card);
  const progress = (card: Card<BoxId>): string => `${upperOf(card)}/${bonus?.at}`;
  const bonuses = bonus ? [{ label: `Bonus at ${bonus.at}`, cell }] : [];
  const shortBonuses = bonus ? [{ label: "Bonus", progress, cell }] : [];
  const extras = extra?.bonus
    ? [{ label: extraLabel(variant), isExtra: true, cell: extraCell }]
    : [];
  const both: CardRow = {
    label: "Bonuses",
    progress,
    isExtra: true,
    cell: (card, options) =>
      extraCell(
        { ...card, yahtzeeBonus: card.yahtzeeBonus + scoring.totals(card).upperBonus },
        options,
      ),
  };
  const withSums = (middle: CardRow[], bottom: CardRow[]): CardRow[] => [
    ...scoring.boxes.filter((box) => "face" in box).map(boxRow),
    ...middle,
    ...variant.lower.map(boxRow),
    ...bottom,
    { label: "Total", cell: (card) => filled(scoring.totals(card).total) },
  ];
  const layouts = [
    withSums([upper, ...bonuses], extras),
    withSums(shortBonuses, extras),
    withSums([both], []),
  ];
  return layouts.find(({ length }) => length <= most) ?? withSums([], []);
}

/** The most characters that a cell of this card can need. */
export function widestCell(variant: Variant): number {
  const scoring = scoringOf(variant);
  const most = scoring.boxes.map(({ id }) => scoring.possiblePoints(id).at(-1) ?? 0);
  const extra = variant.extra?.bonus ?? 0;
  const bonuses = (variant.bonus?.points ?? 0) + extra * (most.length - 1);
  const total = most.reduce((sum, points) => sum + points, bonuses);
  return Math.max(String(total).length, preview(Math.max(extra, ...most)).text.length);
}

/** Other names may not read well after "Extra", or take an s. */
function extraLabel(variant: Variant): string {
  return extraName(variant) === VARIANTS.yahtzee.name ? "Extra Yahtzees" : "Extra bonus";
}

function filled(points: number): Cell {
  return { text: String(points), kind: "filled" };
}

function preview(points: number): Cell {
  return { text: `+${points}`, kind: points > 0 ? "preview" : "faint" };
}

function boxRow({ id, name }: CardBox): CardRow {
  return {
    label: name,
    category: id,
    cell({ boxes }, options) {
      const points = boxes[id];
      if (points !== undefined) return filled(points);
      const option = options.find(({ category }) => category === id);
      return option ? preview(option.points) : OPEN;
    },
  };
}

function bonusCell(scoring: Scoring, card: Card<BoxId>): Cell {
  const { upperBonus, upperNeeded, upperBonusInReach } = scoring.totals(card);
  return upperNeeded > 0 && upperBonusInReach ? OPEN : filled(upperBonus);
}

function extraCell({ yahtzeeBonus }: Card<BoxId>, [option]: readonly BoxOption<BoxId>[]): Cell {
  if (option?.bonus) return preview(option.bonus);
  return yahtzeeBonus > 0 ? filled(yahtzeeBonus) : OPEN;
}
