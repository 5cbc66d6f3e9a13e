import { type Result, scoreStats } from "@rattlecup/client/storage";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { Chart } from "../../ui/chart.tsx";
import { useViewport } from "../../ui/viewport.ts";
import { describeStats } from "./describe.ts";

interface TrendsProps {
  readonly kind: string;
  readonly results: readonly Result[];
  /** The height of the charts. */
  readonly rows: number;
}

/** Charts the latest scores and the latest points lost, each with its best and its average. */
export function Trends({ kind, results, rows }: TrendsProps): ReactElement | null {
  const width = Math.floor(useViewport().columns / 2) - 2;
  const stats = scoreStats(results);
  if (!stats) return null;
  const lost = results.flatMap(({ lost }) => lost ?? []);
  const averageLost = lost.reduce((sum, points) => sum + points, 0) / lost.length;
  // The players of one game would look like a run of games.
  const size = { width, rows: stats.games > 1 ? rows : 0 };
  return (
    <Box paddingX={2} paddingTop={1} flexShrink={0}>
      <Trend
        caption={describeStats(stats, kind)}
        values={results.map(({ total }) => total)}
        color={COLOR.gold}
        {...size}
      />
      {lost.length > 0 && (
        <Trend
          caption={`Points lost per game: average ${averageLost.toFixed(1)}`}
          values={lost}
          color={COLOR.coral}
          {...size}
        />
      )}
    </Box>
  );
}

interface TrendProps {
  readonly caption: string;
  readonly values: readonly number[];
  readonly color: string | undefined;
  readonly width: number;
  readonly rows: number;
}

function Trend({ caption, values, color, width, rows }: TrendProps): ReactElement {
  const latest = values.slice(1 - Math.floor(width / 2));
  // A few games get broader bars, where the window has room.
  const broadest = Math.min(Math.floor(rows / 2), Math.floor(width / latest.length) - 2);
  return (
    <Box flexDirection="column" width={width}>
      {rows > 0 && (
        <Chart
          values={latest}
          range={[0, Math.max(...latest)]}
          rows={rows}
          stroke={`${"#".repeat(Math.max(1, broadest))} `}
          color={color}
        />
      )}
      <Text {...STYLE.strong} wrap="truncate">
        {caption}
      </Text>
    </Box>
  );
}
