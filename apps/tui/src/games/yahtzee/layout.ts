import type { Variant } from "@rattlecup/engine/yahtzee";
import { DICE_COUNT } from "@rattlecup/engine/yahtzee";
import { DIE_SIZES, type DieSize, diceWidth, largestDice } from "../../ui/dice.tsx";
import { BODY_ROWS, type Viewport } from "../../ui/viewport.ts";
import { type CardColumn, cardHeights, cardWidthFor, columnsIn } from "./score-card.tsx";

/** The least that a log or a race is worth drawing in. */
const USEFUL_ROWS = 5;

/** How the Yahtzee screen shares out a window: felt on the left, and the card on the right. */
export interface YahtzeeLayout {
  readonly dieSize: DieSize;
  readonly panel: { readonly width: number; readonly height: number };
  /** The columns between the two. */
  readonly gap: number;
  readonly card: { readonly variant: Variant; readonly width: number; readonly isRuled: boolean };
  /** The rows under the panel and under the card, or 0 where there are too few to use. */
  readonly logRows: number;
  readonly raceRows: number;
}

/** The largest dice that leave room for everyone's card and for the log, unless a size is given. */
export function layOut(
  { columns, rows }: Viewport,
  variant: Variant,
  players: number,
  size?: DieSize,
): YahtzeeLayout {
  const panelFor = (size: DieSize): YahtzeeLayout["panel"] => ({
    width: diceWidth(size, DICE_COUNT),
    height: BODY_ROWS + DIE_SIZES[size].rows - DIE_SIZES.small.rows,
  });
  const dieSize =
    size ??
    largestDice((size) => {
      const { width, height } = panelFor(size);
      return width + cardWidthFor(variant, players) + 2 <= columns && height + USEFUL_ROWS <= rows;
    });
  const panel = panelFor(dieSize);
  const spare = columns - panel.width - 1;
  const gap = Number(spare >= cardWidthFor(variant, players) + 2);
  const heights = cardHeights(variant);
  const isRuled = rows >= heights.ruled;
  const useful = (left: number): number => (left >= USEFUL_ROWS ? left : 0);
  return {
    dieSize,
    panel,
    gap,
    card: { variant, width: spare - 2 * gap, isRuled },
    logRows: useful(rows - panel.height),
    raceRows: useful(rows - (isRuled ? heights.ruled : heights.plain)),
  };
}

/** As many players' columns as fit, always with the active one. Two of several would only confuse. */
export function columnsThatFit(
  all: readonly CardColumn[],
  variant: Variant,
  width: number,
): CardColumn[] {
  const room = columnsIn(variant, width);
  const count = room >= all.length || room > 2 ? room : 1;
  const active = all.findIndex(({ isActive }) => isActive);
  const first = Math.max(0, Math.min(active - (active % count), all.length - count));
  return all.slice(first, first + count);
}
