import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BODY_ROWS } from "../../ui/frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { COLOR, STYLE } from "../../ui/theme.ts";
import { PAGE_WIDTH } from "../night-frame.tsx";

/** How many rows a {@link Sheet} that fills the page has under its heading. */
export const SHEET_ROWS: number = BODY_ROWS - 3;

/** One row of a {@link Sheet}. */
export interface SheetRow {
  readonly text: string;
  readonly spoken: string;
  readonly isMarked?: boolean;
}

interface SheetProps {
  readonly heading: string;
  readonly rows: readonly SheetRow[];
}

/** Rows on paper under a heading, for reading only. */
export function Sheet({ heading, rows }: SheetProps): ReactElement {
  return (
    <Paper width={PAGE_WIDTH}>
      <Box backgroundColor={COLOR.band} aria-hidden>
        <Text {...STYLE.ink}>{heading}</Text>
      </Box>
      {rows.map(({ text, spoken, isMarked }) => (
        <Box key={spoken} backgroundColor={isMarked ? COLOR.gold : COLOR.paper} aria-label={spoken}>
          <Text {...(isMarked ? STYLE.heading : STYLE.ink)}>{text}</Text>
        </Box>
      ))}
    </Paper>
  );
}
