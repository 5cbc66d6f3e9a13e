import { Text, type TextProps } from "ink";
import type { ReactElement } from "react";

const EIGHTHS = " ▁▂▃▄▅▆▇█";

interface ChartProps extends TextProps {
  readonly values: readonly number[];
  /** The values at the bottom and the top. Even the lowest bar shows a sliver. */
  readonly range: readonly [number, number];
  readonly rows: number;
  /** How each bar is drawn, with # for its block. */
  readonly stroke?: string;
}

/** A bar for each value. Screen readers skip it, so give the figures in words too. */
export function Chart({ values, range, rows, stroke = "#", ...style }: ChartProps): ReactElement {
  const [low, high] = range;
  const heights = values.map((value) =>
    Math.max(1, Math.round(((value - low) / (high - low || 1)) * rows * 8)),
  );
  const lines = Array.from({ length: rows }, (_, row) => {
    const below = (rows - 1 - row) * 8;
    const blocks = heights.map((height) =>
      EIGHTHS.charAt(Math.max(0, Math.min(8, height - below))),
    );
    return blocks.map((block) => stroke.replaceAll("#", block)).join("");
  });
  return (
    <Text {...style} aria-hidden>
      {lines.join("\n")}
    </Text>
  );
}
