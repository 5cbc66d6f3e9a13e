import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { Clickable } from "./clickable.tsx";

const TITLE_WIDTH = 52;

interface TabsProps {
  readonly titles: readonly string[];
  readonly current: number;
  readonly onPick: (index: number) => void;
}

/** A row of page titles, with the current one in brackets. */
export function Tabs({ titles, current, onPick }: TabsProps): ReactElement {
  const spoken = `${titles[current]}, page ${current + 1} of ${titles.length}.`;
  return (
    <Box paddingX={1} flexShrink={0} aria-label={spoken}>
      {[...titles.map((title) => clip(title, TITLE_WIDTH)).entries()].map(([index, title]) => (
        <Clickable key={index} flexShrink={index === current ? 0 : 1} onClick={() => onPick(index)}>
          <Text {...(index === current ? STYLE.accent : STYLE.quiet)} wrap="truncate">
            {index === current ? `[${title}] ` : ` ${title}  `}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
