import { attendeesOf, describePot } from "@rattlecup/client/games/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, useRowCursor } from "../../../ui/list.tsx";
import type { Night } from "../use-night.ts";

const MOST_ROWS = 16;

/** Everyone on the list, to note those who never came. Each change is in the record at once. */
export function NoShowsScreen({
  night,
  onBack,
}: {
  night: Night;
  onBack: () => void;
}): ReactElement {
  const { state } = night;
  const people = attendeesOf(state);
  const cursor = useRowCursor(people.map(({ player }) => `${player}`));
  const rows = people.map(({ name, isNoShow }) => ({
    label: name,
    detail: isNoShow ? "✗ didn't come" : "came",
  }));
  const change = (): void => {
    const chosen = people[cursor.index];
    if (chosen) night.play({ type: chosen.isNoShow ? "came" : "no-show", player: chosen.player });
  };
  const seats = state.isOver ? "" : "The People page frees a seat.";
  return (
    <Frame
      title="Who didn't come?"
      notice={night.notice}
      status={`${describePot(state) ?? ""} ${seats}`.trim()}
      keys={[
        ...cursor.keys,
        { keys: ["enter", "space"], label: "change", run: change },
        { keys: ["escape"], label: "back to the awards", run: onBack },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignSelf="center" justifyContent="center">
        <Text {...STYLE.accent}> Whoever didn't come pays no stake, and wins no award</Text>
        <List
          rows={rows}
          cursor={cursor}
          width={64}
          labelWidth={40}
          height={Math.min(MOST_ROWS, rows.length)}
        />
      </Box>
    </Frame>
  );
}
