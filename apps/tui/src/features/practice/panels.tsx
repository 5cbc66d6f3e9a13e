import {
  describeHabitCost,
  describeHabits,
  type PracticeView,
  type Verdict,
} from "@rattlecup/client/practice";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { MoveLines } from "../../play/coach/move-lines.tsx";
import { Prose } from "../../ui/prose.tsx";

/** The answer beside the best move, with their reasons. */
export function VerdictPanel({
  verdict,
  width,
}: {
  verdict: Verdict;
  width: number;
}): ReactElement {
  const { chosen, better, history } = verdict;
  const own = { ...chosen, move: `You: ${chosen.move}`, isBest: !better };
  return (
    <>
      <MoveLines width={width} lines={better ? [own, { ...better, isBest: true }] : [own]} />
      <Box paddingX={1}>
        <Prose {...STYLE.quiet}>{history}</Prose>
      </Box>
    </>
  );
}

/** The kinds of mistake that cost most. */
export function HabitsPanel({ view }: { readonly view: PracticeView }): ReactElement {
  return (
    <Box flexDirection="column" paddingX={1} marginTop={2}>
      {view.focus && <Prose {...STYLE.accent}>{`Only: ${view.focus}`}</Prose>}
      <Prose {...STYLE.quiet}>{describeHabits(view)}</Prose>
      {view.habits.map((habit, rank) => (
        <Box key={habit.title} flexDirection="column">
          <Text>{`${rank + 1}. ${habit.title}`}</Text>
          <Text {...STYLE.quiet}>{`   ${describeHabitCost(habit)}`}</Text>
        </Box>
      ))}
    </Box>
  );
}
