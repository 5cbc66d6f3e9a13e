import type { NightState, NightTable } from "@rattlecup/engine/night";
import { Box, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { Clickable } from "../../../ui/clickable.tsx";
import { BODY_ROWS } from "../../../ui/viewport.ts";
import { type NightLayout, PAGE_WIDTH, SHEET_MARGIN } from "../layout.ts";
import { Sheet } from "../pages/sheet.tsx";
import { tableRow } from "../table-rows.ts";
import { CARD_ROWS } from "./table-card.tsx";
import type { TableCursor } from "./use-table-cursor.ts";

/** So few cards stay in one column, however wide the page. */
const FEW = 4;
const ROOMY_CARD_ROWS = CARD_ROWS + 2;

interface AllTablesProps {
  readonly state: NightState;
  readonly tables: readonly NightTable[];
  readonly cursor: TableCursor;
  readonly layout: NightLayout;
  /** Draws the card of one table, counted from 0. */
  readonly card: (index: number, width: number) => ReactElement;
}

/** How a page shows so many tables: each on a card, each on a line, or a screenful of cards at a time. */
export function tablesLayoutFor(
  { rows, pageWidth }: NightLayout,
  tables: number,
): "cards" | "lines" | "pages" {
  if (tables <= Math.floor(pageWidth / PAGE_WIDTH) * Math.floor(rows / CARD_ROWS)) return "cards";
  // At 80×24 the cards stay, because they can be read from across a room.
  return rows > BODY_ROWS && tables <= rows - CARD_ROWS - SHEET_MARGIN ? "lines" : "pages";
}

/** A round's tables, all at once where the window has room. A click on one chooses it. */
export function AllTables({ state, tables, cursor, layout, card }: AllTablesProps): ReactElement {
  const isScreenReader = useIsScreenReaderEnabled();
  const { rows, pageWidth } = layout;
  if (tablesLayoutFor(layout, tables.length) === "lines") {
    const lines = tables.map((table, index) => ({
      ...tableRow(state, { table, number: index + 1 }, pageWidth),
      isMarked: index === cursor.index,
      onClick: () => cursor.moveTo(index),
    }));
    return (
      <>
        {card(cursor.index, pageWidth)}
        <Sheet heading=" All tables" rows={lines} width={pageWidth} />
      </>
    );
  }
  const down = isScreenReader ? tables.length : Math.floor(rows / CARD_ROWS);
  const across = Math.min(Math.floor(pageWidth / PAGE_WIDTH), Math.ceil(tables.length / FEW));
  const first = cursor.index - (cursor.index % (down * across));
  const share = Math.floor(rows / Math.ceil(tables.length / across));
  const height = rows > BODY_ROWS && share >= ROOMY_CARD_ROWS ? ROOMY_CARD_ROWS : undefined;
  return (
    <Box flexDirection={isScreenReader ? "column" : "row"} flexWrap="wrap">
      {[...tables.keys()].slice(first, first + down * across).map((index) => (
        <Clickable key={index} height={height} onClick={() => cursor.moveTo(index)}>
          {card(index, Math.floor(pageWidth / across))}
        </Clickable>
      ))}
    </Box>
  );
}
