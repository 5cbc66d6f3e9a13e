import type { PlayerReview } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOR, STYLE } from "../../../platform/terminal/theme.ts";
import { Chart } from "../../../ui/chart.tsx";

/** The columns of the scale on the left, and of the words that follow the last bar. */
const MARGINS = 13;

interface OutlookChartProps {
  readonly review: PlayerReview<BoxId>;
  /** The round to point at. */
  readonly round: number;
  /** How many rounds the card has. A game from a given card played only the last of them. */
  readonly rounds: number;
  /** The most columns that it may take. */
  readonly width: number;
  /** The height of the bars. It takes two rows more. */
  readonly rows: number;
}

/** The expected final score at the start and after each round. */
export function OutlookChart({
  review,
  round,
  rounds,
  width,
  rows,
}: OutlookChartProps): ReactElement {
  const values = review.outlook.map(Math.round);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const pitch = Math.max(1, Math.floor((width - MARGINS) / values.length));
  const stroke = pitch > 2 ? `${"#".repeat(pitch - 1)} ` : "#".repeat(pitch);
  const bar = values.length - 1 - (rounds - round);
  const column = bar * pitch + Math.floor((pitch - 1) / 2);
  const words = `round ${round}`;
  const fitsRight = String(high).length + column + words.length + 3 <= width;
  const marker = fitsRight ? `${" ".repeat(column)}▲ ${words}` : `${words} ▲`.padStart(column + 1);
  const spoken = `Expected final score, round by round: ${values.join(", ")}.`;
  return (
    <Box flexDirection="column" aria-label={spoken}>
      <Text {...STYLE.quiet}>Expected final score</Text>
      <Box gap={1}>
        <Box
          flexDirection="column"
          alignItems="flex-end"
          justifyContent="space-between"
          height={rows}
        >
          <Text {...STYLE.quiet}>{high}</Text>
          <Text {...STYLE.quiet}>{low}</Text>
        </Box>
        <Box flexDirection="column">
          <Chart
            values={values}
            range={[low, high]}
            rows={rows}
            stroke={stroke}
            color={COLOR.mist}
          />
          <Text {...STYLE.accent}>{marker}</Text>
        </Box>
      </Box>
    </Box>
  );
}
