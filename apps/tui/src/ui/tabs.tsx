import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { clip } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { Clickable } from "./clickable.tsx";
import { useViewport } from "./viewport.ts";

const TITLE_WIDTH = 52;
/** The brackets and the space around a title. */
const MARGINS = 3;
const ARROWS = 2 * (MARGINS + 1);

interface TabsProps {
  readonly titles: readonly string[];
  readonly current: number;
  /** The columns that it has, if not the whole window. */
  readonly width?: number;
  readonly onPick: (index: number) => void;
}

/** A row of page titles, with the current one in brackets. Arrows lead to those that don't fit. */
export function Tabs({ titles, current, onPick, width }: TabsProps): ReactElement {
  const spoken = `${titles[current]}, page ${current + 1} of ${titles.length}.`;
  const room = Math.min(useViewport().columns, width ?? Number.POSITIVE_INFINITY) - 2;
  const clipped = titles.map((title) =>
    clip(title, Math.min(TITLE_WIDTH, room - MARGINS - ARROWS)),
  );
  const shown = runsOf(clipped, room).find((run) => run.includes(current)) ?? [];
  const [first = 0, last = 0] = [shown[0], shown.at(-1)];
  const tab = (index: number, text: string): ReactElement => (
    <Clickable key={index} flexShrink={0} onClick={() => onPick(index)}>
      <Text {...(index === current ? STYLE.accent : STYLE.quiet)}>
        {index === current ? `[${text}] ` : ` ${text}  `}
      </Text>
    </Clickable>
  );
  return (
    <Box paddingX={1} flexShrink={0} aria-label={spoken}>
      {first > 0 && tab(first - 1, "‹")}
      {shown.map((index) => tab(index, clipped[index] ?? ""))}
      {last < titles.length - 1 && tab(last + 1, "›")}
    </Box>
  );
}

/** The titles' places, in runs that each fit on the row, so that none moves while one is picked. */
function runsOf(titles: readonly string[], room: number): number[][] {
  const widths = titles.map((title) => stringWidth(title) + MARGINS);
  if (widths.reduce((sum, width) => sum + width, 0) <= room) return [[...titles.keys()]];
  const runs: number[][] = [];
  let left = 0;
  for (const [index, width] of widths.entries()) {
    if (width > left) {
      runs.push([]);
      left = room - ARROWS;
    }
    runs.at(-1)?.push(index);
    left -= width;
  }
  return runs;
}
