import type { Hint } from "@rattlecup/client/coach";
import { markedLines } from "@rattlecup/client/games/yahtzee";
import type { Answer } from "@rattlecup/client/react";
import { Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";
import { heightOf, MoveLines } from "./move-lines.tsx";
import { useSlowNote } from "./use-slow-note.ts";

/** The coach's note: the best move and those worth comparing. */
export function HintPanel({
  value: hint,
  problem,
  width,
}: Answer<Hint> & { readonly width: number }): ReactElement {
  const slowNote = useSlowNote(!hint && !problem);
  if (hint) return <MoveLines width={width} lines={markedLines(hint)} />;
  return (
    <Paper width={width} minHeight={6} paddingX={1}>
      <Text {...STYLE.pencil}>{problem ?? slowNote ?? "The coach is thinking…"}</Text>
    </Paper>
  );
}

/** The rows that a {@link HintPanel} takes once it has its hint. */
export function hintHeight(hint: Hint, width: number): number {
  return heightOf({ lines: markedLines(hint), width });
}
