import { type Result, scoreStats } from "@rattlecup/client/storage";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Chart } from "../ui/chart.tsx";
import { COLOR, STYLE } from "../ui/theme.ts";
import { describeStats } from "./describe.ts";

const WIDTH = 38;

interface TrendsProps {
  readonly kind: string;
  readonly results: readonly Result[];
}

/** The latest scores as bars, with the best and the average, and likewise the points lost. */
export function Trends({ kind, results }: TrendsProps): ReactElement | null {
  const stats = scoreStats(results);
  if (!stats) return null;
  const lost = results.flatMap(({ lost }) => lost ?? []);
  const averageLost = lost.reduce((sum, points) => sum + points, 0) / lost.length;
  // The players of one game would look like a run of games.
  const hasChart = stats.games > 1;
  return (
    <Box paddingX={2} paddingTop={1} flexShrink={0}>
      <Trend
        caption={describeStats(stats, kind)}
        values={results.map(({ total }) => total)}
        color={COLOR.gold}
        hasChart={hasChart}
      />
      {lost.length > 0 && (
        <Trend
          caption={`Points lost per game: average ${averageLost.toFixed(1)}`}
          values={lost}
          color={COLOR.coral}
          hasChart={hasChart}
        />
      )}
    </Box>
  );
}

interface TrendProps {
  readonly caption: string;
  readonly values: readonly number[];
  readonly color: string;
  readonly hasChart: boolean;
}

function Trend({ caption, values, color, hasChart }: TrendProps): ReactElement {
  const latest = values.slice(1 - WIDTH / 2);
  return (
    <Box flexDirection="column" width={WIDTH}>
      {hasChart && (
        <Chart
          values={latest}
          range={[0, Math.max(...latest)]}
          rows={3}
          stroke="# "
          color={color}
        />
      )}
      <Text {...STYLE.strong} wrap="truncate">
        {caption}
      </Text>
    </Box>
  );
}
