import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../../platform/terminal/theme.ts";
import { Clickable } from "../../../ui/clickable.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { type NightLayout, PAGE_WIDTH, SHEET_MARGIN } from "../layout.ts";

/** One row of a {@link Sheet}. */
export interface SheetRow {
  readonly text: string;
  readonly spoken: string;
  readonly isMarked?: boolean;
  readonly onClick?: () => void;
}

interface SheetProps {
  readonly heading: string;
  readonly rows: readonly SheetRow[];
  readonly width: number;
}

/** Rows on paper under a heading. */
export function Sheet({ heading, rows, width }: SheetProps): ReactElement {
  return (
    <Paper width={width} alignSelf="flex-start">
      <Box backgroundColor={COLOR.band} aria-hidden>
        <Text {...STYLE.ink}>{heading}</Text>
      </Box>
      {rows.map(({ text, spoken, isMarked, onClick }) => (
        <Clickable
          key={spoken}
          backgroundColor={isMarked ? COLOR.chosen : undefined}
          onClick={onClick}
          aria-label={spoken}
        >
          <Text {...(isMarked ? STYLE.chosen : STYLE.ink)}>{fit(text, width - 2)}</Text>
        </Clickable>
      ))}
    </Paper>
  );
}

/** How many rows the {@link Sheets} of a page hold. */
export function rowsOnPage({ rows, pageWidth }: NightLayout): number {
  return Math.floor(pageWidth / PAGE_WIDTH) * (rows - SHEET_MARGIN);
}

interface SheetsProps extends Omit<SheetProps, "width"> {
  readonly layout: NightLayout;
}

/** A list on as many sheets side by side as it needs and the page holds, evenly filled. */
export function Sheets({ heading, rows, layout }: SheetsProps): ReactElement {
  const needed = Math.ceil(rows.length / (layout.rows - SHEET_MARGIN));
  const count = Math.max(1, Math.min(needed, Math.floor(layout.pageWidth / PAGE_WIDTH)));
  const height = Math.ceil(rows.length / count);
  const starts = Array.from({ length: count }, (_, sheet) => sheet * height);
  return (
    <Box justifyContent="center">
      {starts.map((start) => (
        <Sheet
          key={start}
          heading={heading}
          rows={rows.slice(start, start + height)}
          width={PAGE_WIDTH}
        />
      ))}
    </Box>
  );
}
