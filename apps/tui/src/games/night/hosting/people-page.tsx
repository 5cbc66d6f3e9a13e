import { gameTitle } from "@rattlecup/client/games";
import {
  arrivalOf,
  attendeesOf,
  describeTurnout,
  ENDING_EARLY,
} from "@rattlecup/client/games/night";
import { parseName } from "@rattlecup/engine";
import { canSeatAgain, type NightMove } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { AskScreen } from "../../../ui/ask-screen.tsx";
import { List, useListCursor } from "../../../ui/list.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { useNightLayout } from "../layout.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";

/** Who is here: for latecomers, for those who leave or come back, and for ending early. */
export function PeoplePage({ night, keys = [] }: PageProps): ReactElement {
  const { present } = night.state;
  const layout = useNightLayout(night.state);
  const [isNaming, setIsNaming] = useState(false);
  const [ending, setEnding] = useState<{ move: NightMove; reason: string }>();

  const endEarly = (): void => setEnding({ move: { type: "end" }, reason: ENDING_EARLY });
  const people = attendeesOf(night.state).map(({ name, isHere, action, change }): Row => {
    const { move, announcement, warning } = change;
    const run = (): unknown =>
      warning ? setEnding({ move, reason: warning }) : night.play(move, announcement);
    return { label: name, detail: isHere ? "is here" : "has left", action, run };
  });
  const rows: Row[] = [
    { label: "+ Someone has arrived", action: "add", run: () => setIsNaming(true) },
    ...people,
    { label: "End the night early", action: "end the night", run: endEarly },
  ];
  const cursor = useListCursor(rows.length);
  const row = rows[cursor.index];

  if (isNaming) {
    const arrive = (typed: string): void => {
      const { move, announcement } = arrivalOf(parseName(typed));
      const refusal = night.match.play(move);
      if (refusal) throw new Error(refusal.message);
      night.say(announcement);
      setIsNaming(false);
    };
    return (
      <AskScreen
        title={night.title ?? gameTitle("night")}
        question="Who has arrived?"
        onAnswer={arrive}
        onCancel={() => setIsNaming(false)}
      />
    );
  }
  if (ending) {
    const close = (): void => setEnding(undefined);
    const end = (): void => {
      night.play(ending.move);
      close();
    };
    return (
      <NightFrame
        layout={layout}
        night={night}
        keys={[
          { keys: ["y"], label: "yes, end it", run: end },
          { keys: ["n", "escape"], label: "no, play on", run: close },
        ]}
      >
        <Box flexGrow={1} alignItems="center">
          <Paper width={layout.pageWidth} paddingX={2} paddingY={1} gap={1}>
            <Text {...STYLE.heading}>End the night?</Text>
            <Text {...STYLE.ink}>{ending.reason}</Text>
          </Paper>
        </Box>
      </NightFrame>
    );
  }
  const effect = canSeatAgain(night.state)
    ? "Tab, Enter: change the seats."
    : "Changes count from the next round.";
  const choosing = row && { keys: ["enter", "space"], label: row.action, run: row.run };
  return (
    <NightFrame
      layout={layout}
      night={night}
      keys={night.withKeys([...cursor.keys, choosing], keys)}
      hint={`${describeTurnout(present.length)} ${effect}`}
    >
      <List
        rows={rows}
        cursor={cursor}
        width={layout.pageWidth}
        labelWidth={40}
        height={layout.rows - 2}
      />
    </NightFrame>
  );
}

interface Row {
  readonly label: string;
  readonly detail?: string;
  readonly action: string;
  readonly run: () => void;
}
