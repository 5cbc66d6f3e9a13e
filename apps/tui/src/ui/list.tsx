import { printable } from "@rattlecup/client/text";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import { type ReactElement, useState } from "react";
import { type Binding, upAndDown } from "./bindings.ts";
import { fit } from "./fit.ts";
import { Paper } from "./paper.tsx";
import { COLOR, STYLE } from "./theme.ts";

const PAGE = 10;

/** One row of a {@link List}. */
export interface ListRow {
  readonly label: string;
  readonly detail?: string;
}

/** A cursor in a list, with the keys that move it. */
export interface ListCursor {
  readonly index: number;
  readonly moveTo: (index: number) => void;
  readonly keys: readonly Binding[];
}

/** Keeps a cursor within so many rows. ↑ and ↓ go round; Home, End and the page keys jump. */
export function useListCursor(count: number, start = 0): ListCursor {
  const [wanted, moveTo] = useState(start);
  const index = Math.max(0, Math.min(wanted, count - 1));
  const jumps = { home: 0, end: count - 1, pageup: index - PAGE, pagedown: index + PAGE };
  const keys = [
    upAndDown("choose", (by) => moveTo((index + by + count) % Math.max(1, count))),
    ...Object.entries(jumps).map(([key, to]) => ({ keys: [key], run: () => moveTo(to) })),
  ];
  return { index, moveTo, keys };
}

interface ListProps {
  readonly rows: readonly ListRow[];
  readonly cursor: number;
  /** The paper's width, with its edge. */
  readonly width: number;
  readonly labelWidth: number;
  /** The most rows to show at once. The rest scroll. */
  readonly height: number;
}

/** Rows on paper, one of them chosen. It draws only those in view, however many there are. */
export function List({ rows, cursor, width, labelWidth, height }: ListProps): ReactElement {
  const isSpoken = useIsScreenReaderEnabled();
  const top = Math.max(0, Math.min(cursor - Math.floor(height / 2), rows.length - height));
  const shown = rows.slice(top, top + height);
  if (isSpoken) {
    const { label = "", detail = "" } = rows[cursor] ?? {};
    return <Text>{printable(`${cursor + 1} of ${rows.length}: ${label}. ${detail}`)}</Text>;
  }
  return (
    <Paper width={width}>
      {[...shown.entries()].map(([offset, { label, detail = "" }]) => {
        const isChosen = top + offset === cursor;
        const above = offset === 0 && top > 0 && "↑";
        const below = offset === height - 1 && top + height < rows.length && "↓";
        return (
          <Box key={offset} backgroundColor={isChosen ? COLOR.gold : COLOR.paper}>
            <Text {...(isChosen ? STYLE.heading : STYLE.ink)}>
              {` ${isChosen ? "▸" : " "} ${fit(label, labelWidth)} `}
            </Text>
            <Text {...(isChosen ? STYLE.ink : STYLE.pencil)}>
              {`${fit(detail, width - labelWidth - 8)} ${above || below || " "}`}
            </Text>
          </Box>
        );
      })}
    </Paper>
  );
}
