import { type Result, scoreStats } from "@rattlecup/table/storage/history";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Chart } from "../ui/chart.tsx";
import { COLOR, STYLE } from "../ui/theme.ts";
import { describeStats } from "./describe.ts";

const WIDTH = 38;

/** The latest scores as bars, with the best and the average, and likewise the points lost. */
export function Trends({ results }: { readonly results: readonly Result[] }): ReactElement | null {
  const stats = scoreStats(results);
  if (!stats) return null;
  const lost = results.flatMap(({ lost }) => lost ?? []);
  const averageLost = lost.reduce((sum, points) => sum + points, 0) / lost.length;
  return (
    <Box paddingX={2} paddingTop={1} flexShrink={0}>
      <Trend
        caption={describeStats(stats)}
        values={results.map(({ total }) => total)}
        color={COLOR.gold}
      />
      {lost.length > 0 && (
        <Trend
          caption={`Points lost per game: average ${averageLost.toFixed(1)}`}
          values={lost}
          color={COLOR.coral}
        />
      )}
    </Box>
  );
}

interface TrendProps {
  readonly caption: string;
  readonly values: readonly number[];
  readonly color: string;
}

function Trend({ caption, values, color }: TrendProps): ReactElement {
  const latest = values.slice(1 - WIDTH / 2);
  return (
    <Box flexDirection="column" width={WIDTH}>
      <Chart values={latest} range={[0, Math.max(...latest)]} rows={3} stroke="# " color={color} />
      <Text {...STYLE.strong} wrap="truncate">
        {caption}
      </Text>
    </Box>
  );
}
