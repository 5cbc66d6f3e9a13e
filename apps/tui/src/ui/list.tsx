import { printable } from "@rattlecup/client/text";
import { Text, useIsScreenReaderEnabled } from "ink";
import { type ReactElement, useState } from "react";
import { fit } from "../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../platform/terminal/theme.ts";
import { type Binding, cursorKey } from "./bindings.ts";
import { Clickable } from "./clickable.tsx";
import { Paper } from "./paper.tsx";
import { useShell } from "./shell.ts";
import { useViewport } from "./viewport.ts";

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

/** Keeps a cursor within so many rows. */
export function useListCursor(count: number, start = 0): ListCursor {
  const [wanted, moveTo] = useState(start);
  const index = Math.max(0, Math.min(wanted, count - 1));
  return { index, moveTo, keys: [cursorKey("choose", { count, index, moveTo })] };
}

/** A cursor that stays on its row while others come and go, so that no key lands on the wrong one. */
export function useRowCursor(ids: readonly string[]): ListCursor {
  const [id, setId] = useState<string>();
  const index = Math.max(0, ids.indexOf(id ?? ""));
  const moveTo = (row: number): void => setId(ids[row]);
  return { index, moveTo, keys: [cursorKey("choose", { count: ids.length, index, moveTo })] };
}

interface ListProps {
  readonly rows: readonly ListRow[];
  readonly cursor: ListCursor;
  /** Whether one click presses Enter on a row, as in a menu. Otherwise the first only chooses it. */
  readonly isMenu?: boolean;
  /** The paper's width, with its edge. */
  readonly width: number;
  readonly labelWidth: number;
  /** The most rows to show at once. The rest scroll. */
  readonly height: number;
}

/** Rows on paper, one of them chosen. It draws only those in view, however many there are. */
export function List(props: ListProps): ReactElement {
  const { rows, isMenu, labelWidth, height } = props;
  const { index: cursor, moveTo } = props.cursor;
  const { pressNext } = useShell();
  const width = Math.min(props.width, useViewport().columns);
  const isScreenReader = useIsScreenReaderEnabled();
  const top = useTop(cursor, height, rows.length);
  // A double click chooses a row and presses Enter on it, but never presses Enter twice.
  const [hasOpened, setHasOpened] = useState(false);
  const click = (row: number): void => {
    moveTo(row);
    const opens = isMenu || row === cursor;
    setHasOpened(opens);
    if (opens) pressNext("enter");
  };
  const shown = rows.slice(top, top + height);
  if (isScreenReader) {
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
          <Clickable
            key={offset}
            backgroundColor={isChosen ? COLOR.chosen : undefined}
            onClick={() => click(top + offset)}
            acceptsDoubleClick={!isMenu && !hasOpened}
            subject={`${label} ${detail}`}
          >
            <Text {...(isChosen ? STYLE.chosen : STYLE.ink)}>
              {` ${isChosen ? "▸" : " "} ${fit(label, labelWidth)} `}
            </Text>
            <Text {...(isChosen ? STYLE.chosenDetail : STYLE.pencil)}>
              {`${fit(detail, width - labelWidth - 8)} ${above || below || " "}`}
            </Text>
          </Clickable>
        );
      })}
    </Paper>
  );
}

/** The first row in view. It moves only when it has to, so a clicked row stays under the mouse. */
function useTop(cursor: number, height: number, count: number): number {
  const [before, setTop] = useState(0);
  const top = Math.max(0, Math.min(Math.max(before, cursor - height + 1), cursor, count - height));
  if (top !== before) setTop(top);
  return top;
}
