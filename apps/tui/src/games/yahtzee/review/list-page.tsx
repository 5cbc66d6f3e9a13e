import {
  describeDecision,
  describeLoss,
  describeReview,
  gradeOf,
  signed,
  tenths,
} from "@rattlecup/client/coach";
import type { Player } from "@rattlecup/engine";
import type { Decision, PlayerReview } from "@rattlecup/engine/solver";
import { type BoxId, DICE_COUNT, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { VIEWPORT } from "../../../platform/terminal/display.ts";
import { fit } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { withLevel } from "../../../play/standings.tsx";
import { DIE_SIZES, type DieSize, diceWidth, largestDice } from "../../../ui/dice.tsx";
import { List, type ListCursor, type ListRow } from "../../../ui/list.tsx";
import { useViewport, type Viewport } from "../../../ui/viewport.ts";
import { cardHeights, cardWidthFor } from "../score-card.tsx";
import { DecisionDice } from "./decision-dice.tsx";
import { CardAsItStood, Reasons } from "./decision-page.tsx";
import { OutlookChart } from "./outlook-chart.tsx";

/** The least that the chart and the list keep when the dice grow. */
const LEAST = { chartColumns: 40, otherRows: 24 };
/** From this many columns on, each row also gives the better move. */
const WIDE_ROW = 118;
/** The room for two moves and their reasons, as a column or as a strip under the list. */
const REASONS = { least: 38, most: 56, columnRows: 14, stripRows: 8 };
/** A shorter window can't spare the strip's rows. */
const ROWS_FOR_STRIP = 26;

/** Where the card and the reasons go, in a window that has room for them. */
interface Side {
  readonly card: number;
  readonly reasons: number;
  readonly place: "under card" | "beside card" | "under list";
}

interface ListPageProps {
  readonly player: Player;
  readonly review: PlayerReview<BoxId>;
  readonly variant: Variant;
  /** In the order shown, and the one under the cursor. */
  readonly decisions: readonly Decision<BoxId>[];
  readonly decision: Decision<BoxId>;
  readonly cursor: ListCursor;
}

/** A player's figures and decisions. A wide window adds the chosen one's card and reasons. */
export function ListPage({
  player,
  review,
  variant,
  decisions,
  decision,
  cursor,
}: ListPageProps): ReactElement {
  const viewport = useViewport();
  const side = sideIn(viewport, variant);
  const columns =
    viewport.columns - (side?.card ?? 0) - (side?.place === "beside card" ? side.reasons : 0);
  const height = viewport.rows - (side?.place === "under list" ? REASONS.stripRows : 0);
  const chartWidth = (size: DieSize): number => columns - diceWidth(size, DICE_COUNT) - 4;
  const size = largestDice(
    (size) =>
      chartWidth(size) >= LEAST.chartColumns && height >= DIE_SIZES[size].rows + LEAST.otherRows,
  );
  const { rows } = DIE_SIZES[size];
  const reasons = side && <Reasons {...{ decision, variant }} width={side.reasons} />;
  return (
    <Box>
      <Box flexDirection="column" width={columns} paddingX={1} flexShrink={0}>
        <Text {...STYLE.strong}>
          {` ${withLevel(player, 20)} scored ${review.score}: par ${tenths(review.par)}, `}
          {`luck ${signed(review.luck)}, points lost ${tenths(review.lost)}`}
        </Text>
        <Text {...STYLE.quiet}> {describeReview(review)}</Text>
        <Box marginTop={1} gap={2} flexShrink={0}>
          <DecisionDice decision={decision} variant={variant} size={size} />
          <OutlookChart
            review={review}
            round={decision.round}
            rounds={scoringOf(variant).boxes.length}
            width={chartWidth(size)}
            rows={rows}
          />
        </Box>
        <List
          rows={decisions.map((decision) => rowOf(decision, variant, columns >= WIDE_ROW))}
          cursor={cursor}
          width={columns - 2}
          labelWidth={16}
          height={height - rows - 7}
        />
        {side?.place === "under list" && reasons}
      </Box>
      {side && (
        <Box
          flexDirection={side.place === "beside card" ? "row" : "column"}
          alignItems="flex-start"
          flexShrink={0}
        >
          <CardAsItStood {...{ decision, player, variant }} width={side.card} />
          {side.place !== "under list" && reasons}
        </Box>
      )}
    </Box>
  );
}

function sideIn({ columns, rows }: Viewport, variant: Variant): Side | undefined {
  const spare = columns - VIEWPORT.columns;
  const card = cardWidthFor(variant, 1);
  if (spare >= REASONS.least && rows >= cardHeights(variant).plain + REASONS.columnRows) {
    const width = Math.min(spare, REASONS.most);
    return { card: width, reasons: width, place: "under card" };
  }
  if (spare >= card + REASONS.least)
    return { card, reasons: Math.min(spare - card, REASONS.most), place: "beside card" };
  if (spare < card || rows < ROWS_FOR_STRIP) return undefined;
  return { card, reasons: columns - card - 2, place: "under list" };
}

function rowOf(decision: Decision<BoxId>, variant: Variant, isWide: boolean): ListRow {
  const { when, played, better } = describeDecision(decision, variant);
  const cost = fit(describeLoss(decision), 7, "right");
  const advice = isWide && better ? `   Better: ${better}` : "";
  return { label: when, detail: `${fit(played, 37)} ${fit(gradeOf(decision), 8)}${cost}${advice}` };
}
