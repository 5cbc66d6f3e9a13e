import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { withLevel } from "../../play/standings.tsx";
import { Paper } from "../../ui/paper.tsx";
import { cardRows, widestCell } from "./card-rows.ts";
import {
  type CardColumn,
  CardLine,
  keyOf,
  labelWidthFor,
  type ScoreCardProps,
} from "./score-card.tsx";

/** The most rows in each half, the heading included. At this height the card has no top edge. */
const HALF_ROWS = 10;
/** The cursor's mark and the spaces in a row. */
const MARGINS = 3;

interface FoldedCardProps extends Pick<ScoreCardProps, "variant" | "cursor" | "width" | "onClick"> {
  readonly column: CardColumn;
}

/** One player's card with its two sections side by side. It is up to eleven rows high. */
export function FoldedCard({ variant, column, width, ...line }: FoldedCardProps): ReactElement {
  const half = Math.floor((width - 3) / 2);
  const rows = cardRows(variant, 2 * HALF_ROWS - 1);
  const lowerStart = rows.findIndex(({ category }) => category === variant.lower[0]?.id);
  const fold = Math.max(lowerStart, rows.length - HALF_ROWS);
  const labelWidth = labelWidthFor(rows, half - MARGINS - widestCell(variant) - 1);
  const widths = { labelWidth, columnWidth: half - MARGINS - labelWidth };
  const lines = rows.map((row) => (
    <CardLine key={keyOf(row)} row={row} columns={[column]} {...widths} {...line} />
  ));
  return (
    <Paper
      flexDirection="row"
      alignSelf="center"
      gap={1}
      borderTop={rows.length - fold < HALF_ROWS}
    >
      <Box flexDirection="column">
        <Box backgroundColor={COLOR.band}>
          <Text {...STYLE.heading}>{fit(`  ${withLevel(column, half - 2)}`, half)}</Text>
        </Box>
        {lines.slice(0, fold)}
      </Box>
      <Box flexDirection="column">{lines.slice(fold)}</Box>
    </Paper>
  );
}
