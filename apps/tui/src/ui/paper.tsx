import { Box, type BoxProps } from "ink";
import type { ReactElement, ReactNode } from "react";
import { COLOR, EDGE } from "./theme.ts";

/** A sheet of paper on the felt. Its edge takes a row above and below, and a column each side. */
export function Paper(props: BoxProps & { readonly children: ReactNode }): ReactElement {
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      borderStyle={EDGE}
      borderColor={COLOR.paper}
      backgroundColor={COLOR.paper}
      {...props}
    />
  );
}
