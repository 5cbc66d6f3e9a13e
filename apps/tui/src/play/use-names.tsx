import { canAddPlayer, type Match, setNames } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { type Game, MAX_PLAYERS, parseName } from "@rattlecup/engine";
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

/** The key for changing names and, once it is pressed, the screen to show in place of the game. */
export function useNames<G extends Game>(
  match: Match<G>,
): { readonly key: Binding | false; readonly screen: ReactElement | false } {
  const { game, renamable } = useMatchView(match);
  const [isOpen, setOpen] = useState(false);
  const canAdd = canAddPlayer(game);
  const canRename = renamable.length > 0;
  return {
    key: canRename && {
      keys: ["n"],
      label: canAdd ? "players" : "rename",
      help: canAdd ? "change a name, or add a player" : "change a name",
      run: () => setOpen(true),
    },
    screen: isOpen && canRename && <NamesScreen match={match} onBack={() => setOpen(false)} />,
  };
}

interface NamesScreenProps<G extends Game> {
  readonly match: Match<G>;
  readonly onBack: () => void;
}

/** A row of the list, and the question that it leads to. */
interface NameRow {
  readonly label: string;
  readonly question: string;
  readonly suggestion: string;
  /** Every name, once the question has been answered with this one. */
  readonly namesWith: (name: string) => string[];
}

function NamesScreen<G extends Game>({ match, onBack }: NamesScreenProps<G>): ReactElement {
  const { game, renamable } = useMatchView(match);
  const names = game.state.players.map(({ name }) => name);
  const rows = renamable.map((player): NameRow => {
    const old = names[player] ?? "";
    return {
      label: old,
      question: `A new name for ${clip(old, 30)}`,
      suggestion: old,
      namesWith: (name) => names.with(player, name),
    };
  });
  if (canAddPlayer(game)) {
    rows.push({
      label: "+ Add a player",
      question: "Who else is playing?",
      suggestion: `Player ${names.length + 1}`,
      namesWith: (name) => [...names, name],
    });
  }
  const cursor = useListCursor(rows.length);
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const row = rows[cursor.index];
  const isOnly = rows.length === 1;

  if (row && (isAsking || isOnly)) {
    const leave = isOnly ? onBack : () => setAsking(false);
    const answer = (typed: string): void => {
      const refusal = setNames(match, row.namesWith(parseName(typed)));
      if (refusal) throw new Error(refusal.message);
      leave();
    };
    return <AskScreen title={TITLE} {...row} onAnswer={answer} onCancel={leave} />;
  }
  const isPlayer = cursor.index < renamable.length;
  const swap = (): void => {
    const next = (cursor.index + 1) % names.length;
    const [first = "", second = ""] = [names[cursor.index], names[next]];
    setRefusal(setNames(match, names.with(cursor.index, second).with(next, first))?.message);
    cursor.moveTo(next);
  };
  return (
    <Frame
      title={TITLE}
      shrinks
      notice={refusal}
      keys={[
        ...cursor.keys,
        { keys: ["enter"], label: isPlayer ? "rename" : "add", run: () => setAsking(true) },
        isPlayer && renamable.length > 1 && { keys: ["s"], label: "swap with the next", run: swap },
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
