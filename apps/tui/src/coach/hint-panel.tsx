import { describeHint, type Hint } from "@rattlecup/client/coach";
import type { Answer } from "@rattlecup/client/react";
import { Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../ui/fit.ts";
import { Paper } from "../ui/paper.tsx";
import { STYLE } from "../ui/theme.ts";
import { useSlowNote } from "./use-slow-note.ts";

const WIDTH = 49;
const INSIDE = WIDTH - 4;

/** The coach's note: the best move, and what the runners-up would cost. It is six rows high. */
export function HintPanel({ value: hint, problem }: Answer<Hint>): ReactElement {
  const slowNote = useSlowNote(!hint && !problem);
  if (!hint) {
    return (
      <Paper width={WIDTH} minHeight={6} paddingX={1}>
        <Text {...STYLE.pencil}>{problem ?? slowNote ?? "The coach is thinking…"}</Text>
      </Paper>
    );
  }
  return (
    <Paper width={WIDTH} minHeight={6} paddingLeft={1} aria-label={describeHint(hint)}>
      {[hint.best, ...hint.runnersUp].map(({ move, verdict }, rank) => (
        <Text key={move} {...(rank === 0 ? STYLE.pen : STYLE.ink)}>
          {rowOf(move, verdict)}
        </Text>
      ))}
      <Text {...STYLE.pencil}>{hint.outlook}</Text>
    </Paper>
  );
}

/** A long move costs its verdict the word "points". */
function rowOf(move: string, verdict: string): string {
  const short = move.length + verdict.length < INSIDE ? verdict : verdict.replace(" points", "");
  return `${fit(move, INSIDE - short.length - 1)} ${short}`;
}
