import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { type Game, MAX_PLAYERS, parseName, type Refusal } from "@rattlecup/engine";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { clip } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { AskScreen } from "../ui/ask-screen.tsx";
import type { Binding } from "../ui/bindings.ts";
import { Frame } from "../ui/frame.tsx";
import { List, useListCursor } from "../ui/list.tsx";

const TITLE = "Players";
const WIDTH = 56;

type AddPlayer = (name: string) => Refusal | undefined;

/** The key for changing names and, once it is pressed, the screen to show in place of the game. */
export function useNames<G extends Game>(
  match: Match<G>,
  add?: AddPlayer,
): { readonly key: Binding | false; readonly screen: ReactElement | false } {
  const { game, renamable } = useMatchView(match);
  const [isOpen, setOpen] = useState(false);
  const canAdd = add !== undefined && !game.isOver && game.state.players.length < MAX_PLAYERS;
  const canRename = renamable.length > 0;
  return {
    key: canRename && {
      keys: ["n"],
      label: canAdd ? "players" : "rename",
      help: canAdd ? "change a name, or add a player" : "change a name",
      run: () => setOpen(true),
    },
    screen: isOpen && canRename && (
      <NamesScreen match={match} add={canAdd ? add : undefined} onBack={() => setOpen(false)} />
    ),
  };
}

interface NamesScreenProps<G extends Game> {
  readonly match: Match<G>;
  readonly add: AddPlayer | undefined;
  readonly onBack: () => void;
}

/** A row of the list, and the question that it leads to. */
interface NameRow {
  readonly label: string;
  readonly question: string;
  readonly suggestion: string;
  readonly take: AddPlayer;
}

function NamesScreen<G extends Game>({ match, add, onBack }: NamesScreenProps<G>): ReactElement {
  const { game, renamable } = useMatchView(match);
  const { players } = game.state;
  const rows = renamable.map((player): NameRow => {
    const old = players[player]?.name ?? "";
    return {
      label: old,
      question: `A new name for ${clip(old, 30)}`,
      suggestion: old,
      take: (name) => (name === old ? undefined : match.rename(player, name)),
    };
  });
  if (add) {
    const suggestion = `Player ${players.length + 1}`;
    rows.push({ label: "+ Add a player", question: "Who else is playing?", suggestion, take: add });
  }
  const cursor = useListCursor(rows.length);
  const [isAsking, setAsking] = useState(false);
  const row = rows[cursor.index];
  const isOnly = rows.length === 1;

  if (row && (isAsking || isOnly)) {
    const leave = isOnly ? onBack : () => setAsking(false);
    const answer = (typed: string): void => {
      const refusal = row.take(parseName(typed));
      if (refusal) throw new Error(refusal.message);
      leave();
    };
    return <AskScreen title={TITLE} {...row} onAnswer={answer} onCancel={leave} />;
  }
  const label = cursor.index < renamable.length ? "rename" : "add";
  return (
    <Frame
      title={TITLE}
      shrinks
      keys={[
        ...cursor.keys,
        { keys: ["enter"], label, run: () => setAsking(true) },
        { keys: ["escape", "n"], label: "back to the game", run: onBack },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignSelf="center" justifyContent="center">
        <Text {...STYLE.accent}> Whose name needs changing?</Text>
        <List
          rows={rows}
          cursor={cursor}
          width={WIDTH}
          labelWidth={WIDTH - 10}
          height={MAX_PLAYERS}
        />
      </Box>
    </Frame>
  );
}
