import { gameTitle } from "@rattlecup/client/games";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { useShell } from "../../ui/shell.ts";
import { connecting } from "./connecting.tsx";
import { ROOM_HELP } from "./help.ts";

const WIDTH = 52;

interface RosterScreenProps {
  /** The names on the roster that nobody has taken. */
  readonly names: readonly string[];
  readonly next: (name: string) => Opener;
}

/** Asks a guest at a Bunco night which name on the host's list is theirs. */
export function RosterScreen({ names, next }: RosterScreenProps): ReactElement {
  const { go, goToMenu } = useShell();
  const rows = names.toSorted((a, b) => a.localeCompare(b)).map((label) => ({ label }));
  const cursor = useListCursor(rows.length);
  const name = rows[cursor.index]?.label;
  return (
    <Frame
      title={gameTitle("night")}
      status="If your name is missing, ask the host to add it or to free it."
      help={[ROOM_HELP]}
      keys={[
        ...cursor.keys,
        name !== undefined && {
          keys: ["enter", "space"],
          label: "that's me",
          run: () => go(connecting(next(name))),
        },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box flexDirection="column" width={WIDTH} alignSelf="center" paddingTop={1}>
        <Text {...STYLE.accent}> Who are you?</Text>
        <List rows={rows} cursor={cursor} width={WIDTH} labelWidth={WIDTH - 8} height={15} />
      </Box>
    </Frame>
  );
}
