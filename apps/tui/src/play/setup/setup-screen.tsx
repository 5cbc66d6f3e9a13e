import { describeRollForFirst } from "@rattlecup/client/games";
import { startingWith } from "@rattlecup/client/match";
import { messageOf } from "@rattlecup/client/text";
import {
  type BotLevel,
  MAX_PLAYERS,
  type Player,
  parsePlayers,
  rollForFirst,
} from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { cycle, leftAndRight } from "../../ui/bindings.ts";
import { Frame } from "../../ui/frame.tsx";
import type { HelpPage } from "../../ui/help.tsx";
import { List, type ListRow, useListCursor } from "../../ui/list.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useShell } from "../../ui/shell.ts";
import { shortNames } from "../../ui/short-names.ts";
import { useViewport } from "../../ui/viewport.ts";

const WIDTH = 66;
const NAME_WIDTH = 10;
const ROLL_NOTE = "Everyone rolls five dice, and the highest total goes first.";

/** A row of the set-up. */
export interface SetupRow extends ListRow {
  /** Shown under the list while the cursor is on the row. */
  readonly note?: string;
  /** What Enter does. Without it, Enter changes the row. */
  readonly choose?: () => void;
  /** The screen that Enter leads to. */
  readonly screen?: (onBack: () => void) => ReactElement;
  /** What ← and → do. */
  readonly change?: (by: number) => void;
  readonly remove?: () => void;
  /** Puts the row one place earlier, or from the first place last. */
  readonly moveUp?: () => void;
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
  const [isAway, setAway] = useState(false);
  const [notice, setNotice] = useState<string>();
  const [rolled, setRolled] = useState<{ order: readonly Player[]; words: string }>();
  const hasOrder = players.length > 1;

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
    const moveUp = (): void => {
      const to = (seat + players.length - 1) % players.length;
      setPlayers(players.toSpliced(seat, 1).toSpliced(to, 0, { name, bot }));
      cursor.moveTo(cursor.index + to - seat);
    };
    return {
      label: `${seat + 1}. ${name}`,
      detail: hasComputers ? `‹ ${kind?.label ?? "Person"} ›` : "",
      note: kind?.note,
      choose: () => setNaming(seat),
      change: hasComputers ? change : undefined,
      moveUp: hasOrder ? moveUp : undefined,
      remove: hasOrder ? () => setPlayers(players.toSpliced(seat, 1)) : undefined,
    };
  };
  const addComputer = (): void => setPlayers([...players, newComputer(players)]);
  const adding: SetupRow[] = [
    { label: "+ Add a person", choose: () => setNaming(players.length) },
    ...(hasComputers ? [{ label: "+ Add a computer", choose: addComputer }] : []),
  ];
  const roll = (): void => {
    const outcome = rollForFirst(players.length);
    const order = startingWith(players, outcome.first);
    setPlayers(order);
    setRolled({ order, words: describeRollForFirst(shortNames(players, NAME_WIDTH), outcome) });
  };
  const rolling: SetupRow = {
    label: "Roll for who goes first",
    note: rolled?.order === players ? rolled.words : ROLL_NOTE,
    choose: roll,
  };
  const rows: SetupRow[] = [
    { label: "Start the game", choose: start },
    ...players.map(seatRow),
    ...(players.length < MAX_PLAYERS ? adding : []),
    ...(hasOrder ? [rolling] : []),
    ...choices,
  ];
  const viewport = useViewport();
  const cursor = useListCursor(rows.length);
  const { choose, change, remove, moveUp, screen, note = "" } = rows[cursor.index] ?? {};

  if (screen && isAway) return screen(() => setAway(false));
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
        // On a player's row, the key bar needs the room for the keys that are less obvious.
        ...cursor.keys.map((key) => ({ ...key, isIdle: !!moveUp })),
        {
          keys: ["enter", "space"],
          label: choose && change ? "rename" : "select",
          run: choose ?? (() => (screen ? setAway(true) : change?.(1))),
        },
        change && leftAndRight("change", change),
        remove && { keys: ["x", "delete", "backspace"], label: "remove", run: remove },
        moveUp && { keys: ["m"], label: "move up", help: "play one place earlier", run: moveUp },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box
        flexDirection="column"
        width={Math.min(WIDTH, viewport.columns)}
        alignSelf="center"
        paddingTop={viewport.isCompact ? 0 : 2}
      >
        <Text {...STYLE.accent}> Who is playing?</Text>
        <List rows={rows} cursor={cursor} width={WIDTH} labelWidth={32} height={12} />
        <Box paddingX={1}>
          <Prose {...STYLE.quiet}>{note}</Prose>
        </Box>
      </Box>
    </Frame>
  );
}
