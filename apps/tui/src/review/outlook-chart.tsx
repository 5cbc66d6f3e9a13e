import { expectedByTurn } from "@rattlecup/client/coach";
import type { PlayerReview } from "@rattlecup/engine/solver";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Chart } from "../ui/chart.tsx";
import { COLOR, STYLE } from "../ui/theme.ts";

const ROWS = 5;

interface OutlookChartProps {
  readonly review: PlayerReview;
  /** The turn to point at. */
  readonly round: number;
}

/** The expected final score at the start and after each turn. It is seven rows high. */
export function OutlookChart({ review, round }: OutlookChartProps): ReactElement {
  const values = expectedByTurn(review).map(Math.round);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const spoken = `Expected final score, turn by turn: ${values.join(", ")}.`;
  return (
    <Box flexDirection="column" aria-label={spoken}>
      <Text {...STYLE.quiet}>Expected final score</Text>
      <Box gap={1}>
        <Box
          flexDirection="column"
          alignItems="flex-end"
          justifyContent="space-between"
          height={ROWS}
        >
          <Text {...STYLE.quiet}>{high}</Text>
          <Text {...STYLE.quiet}>{low}</Text>
        </Box>
        <Box flexDirection="column">
          <Chart values={values} range={[low, high]} rows={ROWS} color={COLOR.mist} />
          <Text {...STYLE.accent}>{`${" ".repeat(round)}▲ turn ${round}`}</Text>
        </Box>
      </Box>
    </Box>
  );
}
