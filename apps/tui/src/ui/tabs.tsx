import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "./theme.ts";

interface TabsProps {
  readonly titles: readonly string[];
  readonly current: number;
}

/** A row of page titles, with the current one in brackets. */
export function Tabs({ titles, current }: TabsProps): ReactElement {
  const spoken = `${titles[current]}, page ${current + 1} of ${titles.length}.`;
  return (
    <Box paddingX={1} flexShrink={0} aria-label={spoken}>
      <Text wrap="truncate">
        {titles.map((title, index) => (
          <Text key={title} {...(index === current ? STYLE.accent : STYLE.quiet)}>
            {index === current ? `[${title}] ` : ` ${title}  `}
          </Text>
        ))}
      </Text>
    </Box>
  );
}
