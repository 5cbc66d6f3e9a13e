import {
  type BoxId,
  type BoxOption,
  CATEGORY_NAMES,
  type Card,
  cardTotals,
  LOWER_CATEGORIES,
  UPPER_BONUS_TARGET,
  UPPER_CATEGORIES,
} from "@rattlecup/engine/yahtzee";

/** What one box of a score card shows. */
export interface Cell {
  readonly text: string;
  readonly kind: "filled" | "preview" | "faint";
}

/** One row of a score card: a box, or a sum. */
export interface CardRow {
  readonly label: string;
  readonly category?: BoxId;
  /** `options` are where the dice on the table may go on this card. */
  readonly cell: (card: Card<BoxId>, options: readonly BoxOption<BoxId>[]) => Cell;
}

const OPEN: Cell = { text: "·", kind: "faint" };

/** The row that adds up the upper section, which also shows the progress toward its bonus. */
export const UPPER_ROW: CardRow = {
  label: "Upper",
  cell: (card) => filled(cardTotals(card).upper),
};

/** The row that adds up the bonuses for extra Yahtzees. */
export const EXTRA_ROW: CardRow = { label: "Extra Yahtzees", cell: extraCell };

/** A score card from top to bottom. */
export const CARD_ROWS: readonly CardRow[] = [
  ...UPPER_CATEGORIES.map(boxRow),
  UPPER_ROW,
  { label: `Bonus at ${UPPER_BONUS_TARGET}`, cell: bonusCell },
  ...LOWER_CATEGORIES.map(boxRow),
  EXTRA_ROW,
  { label: "Total", cell: (card) => filled(cardTotals(card).total) },
];

function filled(points: number): Cell {
  return { text: String(points), kind: "filled" };
}

function preview(points: number): Cell {
  return { text: `+${points}`, kind: points > 0 ? "preview" : "faint" };
}

function boxRow(category: BoxId): CardRow {
  return {
    label: CATEGORY_NAMES[category],
    category,
    cell({ boxes }, options) {
      const points = boxes[category];
      if (points !== undefined) return filled(points);
      const option = options.find((option) => option.category === category);
      return option ? preview(option.points) : OPEN;
    },
  };
}

function bonusCell(card: Card<BoxId>): Cell {
  const { upperBonus, upperBonusInReach } = cardTotals(card);
  return upperBonus === 0 && upperBonusInReach ? OPEN : filled(upperBonus);
}

function extraCell({ yahtzeeBonus }: Card<BoxId>, [option]: readonly BoxOption<BoxId>[]): Cell {
  if (option?.bonus) return preview(option.bonus);
  return yahtzeeBonus > 0 ? filled(yahtzeeBonus) : OPEN;
}
