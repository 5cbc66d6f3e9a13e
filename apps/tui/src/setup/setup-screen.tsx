import { messageOf } from "@rattlecup/client/text";
import { type BotLevel, MAX_PLAYERS, type Player, parsePlayers } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { useShell } from "../app/context.ts";
import { AskScreen } from "../ui/ask-screen.tsx";
import { cycle, leftAndRight } from "../ui/bindings.ts";
import { Frame } from "../ui/frame.tsx";
import type { HelpPage } from "../ui/help.tsx";
import { List, type ListRow, useListCursor } from "../ui/list.tsx";
import { useStage } from "../ui/stage.ts";
import { STYLE } from "../ui/theme.ts";

const WIDTH = 66;

/** A row of the set-up. */
export interface SetupRow extends ListRow {
  /** Shown under the list while the cursor is on the row. */
  readonly note?: string;
  /** What Enter does. Without it, Enter changes the row. */
  readonly choose?: () => void;
  /** What ← and → do. */
  readonly change?: (by: number) => void;
  readonly remove?: () => void;
}

/** A way for a seat to be played. */
export interface SeatKind {
  readonly bot: BotLevel;
  readonly label: string;
  readonly note?: string;
}

interface SetupScreenProps {
  readonly title: string;
  readonly players: readonly Player[];
  /** The computers that can take a seat. */
  readonly computers: readonly SeatKind[];
  /** The game's own choices, after the players. */
  readonly choices: readonly SetupRow[];
  readonly help: readonly HelpPage[];
  /** Whatever it throws is shown. */
  readonly onStart: (players: readonly Player[]) => void;
}

/** Who plays, and how. The cursor starts on Start, so last time's set-up is one key away. */
export function SetupScreen(props: SetupScreenProps): ReactElement {
  const { title, computers, choices, help, onStart } = props;
  const { goToMenu } = useShell();
  const [players, setPlayers] = useState(props.players);
  const [naming, setNaming] = useState<number>();
  const [notice, setNotice] = useState<string>();

  const start = (): void => {
    try {
      onStart(players);
    } catch (error) {
      setNotice(messageOf(error));
    }
  };
  const hasComputers = computers.length > 0;
  const seatRow = ({ name, bot }: Player, seat: number): SetupRow => {
    const kind = computers.find((kind) => kind.bot === bot);
    const change = (by: number): void => {
      const next = cycle([undefined, ...computers], kind, by);
      setPlayers(players.with(seat, { name, bot: next?.bot }));
    };
    return {
      label: `${seat + 1}. ${name}`,
      detail: hasComputers ? `‹ ${kind?.label ?? "Person"} ›` : "",
      note: kind?.note,
      choose: () => setNaming(seat),
      change: hasComputers ? change : undefined,
      remove: players.length > 1 ? () => setPlayers(players.toSpliced(seat, 1)) : undefined,
    };
  };
  const addComputer = (): void => setPlayers([...players, newComputer(players)]);
  const adding: SetupRow[] = [
    { label: "+ Add a person", choose: () => setNaming(players.length) },
    ...(hasComputers ? [{ label: "+ Add a computer", choose: addComputer }] : []),
  ];
  const rows: SetupRow[] = [
    { label: "Start the game", choose: start },
    ...players.map(seatRow),
    ...(players.length < MAX_PLAYERS ? adding : []),
    ...choices,
  ];
  const stage = useStage();
  const cursor = useListCursor(rows.length);
  const { choose, change, remove, note = "" } = rows[cursor.index] ?? {};

  if (naming !== undefined) {
    const name = (name: string): void => {
      const renamed = players.toSpliced(naming, 1, { ...players[naming], name });
      setPlayers(parsePlayers(renamed));
      setNaming(undefined);
    };
    return (
      <AskScreen
        title={title}
        question={`What is player ${naming + 1} called?`}
        suggestion={players[naming]?.name ?? `Player ${naming + 1}`}
        onAnswer={name}
        onCancel={() => setNaming(undefined)}
      />
    );
  }
  return (
    <Frame
      {...{ title, help, notice }}
      corner="New game"
      shrinks
      onAnyKey={() => setNotice(undefined)}
      keys={[
        ...cursor.keys,
        {
          keys: ["enter", "space"],
          label: choose && change ? "rename" : "select",
          run: choose ?? (() => change?.(1)),
        },
        change && leftAndRight("change", change),
        remove && { keys: ["x", "delete", "backspace"], label: "remove", run: remove },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box
        flexDirection="column"
        width={Math.min(WIDTH, stage.columns)}
        alignSelf="center"
        paddingTop={stage.isCompact ? 0 : 2}
      >
        <Text {...STYLE.accent}> Who is playing?</Text>
        <List rows={rows} cursor={cursor} width={WIDTH} labelWidth={32} height={12} />
        <Box paddingX={1}>
          <Text {...STYLE.quiet}>{note}</Text>
        </Box>
      </Box>
    </Frame>
  );
}
