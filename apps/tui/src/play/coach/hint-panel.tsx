import type { Hint } from "@rattlecup/client/coach";
import type { Answer } from "@rattlecup/client/react";
import { Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";
import { MoveLines } from "./move-lines.tsx";
import { useSlowNote } from "./use-slow-note.ts";

/** The coach's note: the best move and those worth comparing. It is up to eleven rows high. */
export function HintPanel({
  value: hint,
  problem,
  width,
}: Answer<Hint> & { readonly width: number }): ReactElement {
  const slowNote = useSlowNote(!hint && !problem);
  if (hint) {
    return (
      <MoveLines
        width={width}
        lines={hint.lines.map((line) => ({ ...line, isBest: line === hint.best }))}
      />
    );
  }
  return (
    <Paper width={width} minHeight={6} paddingX={1}>
      <Text {...STYLE.pencil}>{problem ?? slowNote ?? "The coach is thinking…"}</Text>
    </Paper>
  );
}
