import { AWARD_TITLES, nameOf } from "@rattlecup/client/games/night";
import { prizesOf } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { type Bindings, cycle, leftAndRight } from "../../../ui/bindings.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, useListCursor } from "../../../ui/list.tsx";
import type { Night } from "../use-night.ts";
import { NoShowsScreen } from "./no-shows-screen.tsx";
import { PrizesScreen } from "./prizes-screen.tsx";

const SCREENS = { prizes: PrizesScreen, noShows: NoShowsScreen, ties: TiesScreen };

/** The host's keys for the pot, no-shows and ties and, once one is pressed, its screen. */
export function usePrizes(night: Night): {
  readonly keys: Bindings;
  readonly screen: ReactElement | false;
} {
  const [task, setTask] = useState<keyof typeof SCREENS>();
  const hasTies = night.state.isOver && prizesOf(night.state).some(({ tied }) => tied.length > 1);
  const Screen = task && SCREENS[task];
  return {
    keys: [
      {
        keys: ["$"],
        label: "prizes",
        help: "set the stake, and what each award takes from the pot",
        run: () => setTask("prizes"),
      },
      hasTies && {
        keys: ["t"],
        label: "ties",
        help: "name the winner of a roll-off for an award",
        run: () => setTask("ties"),
      },
      {
        keys: ["x"],
        label: "no-shows",
        help: "take someone who didn't come out of the pot and the awards",
        run: () => setTask("noShows"),
      },
    ],
    screen: Screen !== undefined && <Screen night={night} onBack={() => setTask(undefined)} />,
  };
}

function TiesScreen({ night, onBack }: { night: Night; onBack: () => void }): ReactElement {
  const { state } = night;
  const ties = prizesOf(state).filter(({ tied }) => tied.length > 1);
  const cursor = useListCursor(ties.length);
  const rows = ties.map(({ kind, tied, winners: [first, second] }) => {
    const player = second ? undefined : first?.player;
    return {
      label: AWARD_TITLES[kind],
      detail: `‹ ${player === undefined ? `${tied.length} share it` : `${nameOf(state, player)} won`} ›`,
      change(by: number): void {
        const next = cycle([undefined, ...tied], player, by);
        night.play({ type: "break-tie", award: kind, ...(next !== undefined && { player: next }) });
      },
    };
  });
  return (
    <Frame
      title="Ties"
      notice={night.notice}
      keys={[
        ...cursor.keys,
        leftAndRight("change", (by) => rows[cursor.index]?.change(by)),
        { keys: ["escape", "enter"], label: "back to the awards", run: onBack },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignSelf="center" justifyContent="center">
        <Text {...STYLE.accent}> Is each award shared, or who won its roll-off?</Text>
        <List rows={rows} cursor={cursor} width={74} labelWidth={18} height={rows.length} />
      </Box>
    </Frame>
  );
}
