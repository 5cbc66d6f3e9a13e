import { Box, type BoxProps } from "ink";
import type { ReactElement, ReactNode } from "react";
import { COLOR, EDGE, IS_FILLED } from "../platform/terminal/theme.ts";

interface PaperProps extends BoxProps {
  readonly color?: string;
  /** Gold, or double-edged where shapes are outlined. */
  readonly isMarked?: boolean;
  readonly children: ReactNode;
}

/** A sheet of paper on the felt. Its edge takes a row above and below, and a column each side. */
export function Paper({ color = COLOR.paper, isMarked, ...box }: PaperProps): ReactElement {
  const shown = isMarked ? COLOR.gold : color;
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      borderStyle={isMarked && !IS_FILLED ? "double" : EDGE}
      borderColor={shown}
      backgroundColor={IS_FILLED ? shown : undefined}
      {...box}
    />
  );
}
