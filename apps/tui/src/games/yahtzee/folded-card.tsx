import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { withLevel } from "../../play/standings.tsx";
import { Paper } from "../../ui/paper.tsx";
import { CARD_ROWS, UPPER_ROW } from "./card-rows.ts";
import { type CardColumn, CardLine, type ScoreCardProps } from "./score-card.tsx";

const FOLD = CARD_ROWS.indexOf(UPPER_ROW) + 2;

interface FoldedCardProps extends Pick<ScoreCardProps, "cursor" | "width" | "onClick"> {
  readonly column: CardColumn;
}

/** One player's card with its two sections side by side. It is eleven rows high. */
export function FoldedCard({ column, width, ...line }: FoldedCardProps): ReactElement {
  const half = Math.floor((width - 3) / 2);
  const lines = CARD_ROWS.map((row) => (
    <CardLine key={row.label} row={row} columns={[column]} columnWidth={half - 18} {...line} />
  ));
  return (
    <Paper flexDirection="row" alignSelf="center" gap={1}>
      <Box flexDirection="column">
        <Box backgroundColor={COLOR.band}>
          <Text {...STYLE.heading}>{fit(`  ${withLevel(column, half - 2)}`, half)}</Text>
        </Box>
        {lines.slice(0, FOLD)}
      </Box>
      <Box flexDirection="column">{lines.slice(FOLD)}</Box>
    </Paper>
  );
}
