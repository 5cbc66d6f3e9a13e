import { useBackfilled } from "@rattlecup/client/react";
import type { Listing } from "@rattlecup/client/storage";
import { figuresByPlayer } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { resumeGame } from "../../games/open-game.ts";
import type { Opener } from "../../platform/services.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { leftAndRight } from "../../ui/bindings.ts";
import { type Confirmation, ConfirmScreen } from "../../ui/confirm-screen.tsx";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { useShell } from "../../ui/shell.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { useSync } from "../../ui/use-sync.ts";
import { useViewport } from "../../ui/viewport.ts";
import { exportKeys } from "./export-keys.ts";
import { Figures, PlayersScreen } from "./figures.tsx";
import { type HistoryRow, pagesOf } from "./pages.ts";
import { type Message, useManaging } from "./use-managing.ts";

/** The key bar has no room for these at 80 columns. */
const MORE_KEYS = "More keys: p players' pages · e export · a export all · c clear the history";

/** Opens the list of stored games. */
export const open: Opener = async ({ store }) => <HistoryScreen listing={await store.list()} />;

function HistoryScreen(props: { readonly listing: Listing }): ReactElement {
  const shell = useShell();
  const [stored, setStored] = useState(props.listing);
  useSync(() => shell.store.list().then(setStored));
  const summaries = useBackfilled(stored.summaries, shell.store, shell.coach);
  const listing = useMemo(() => ({ ...stored, summaries }), [stored, summaries]);
  const pages = useMemo(() => pagesOf(listing, shell.tickets.all()), [listing, shell.tickets]);
  // Pages come and go as games are deleted or given up, so the one on show is known by its key.
  const [key, setKey] = useState(() => pages.find(({ rows }) => rows.length > 0)?.key);
  const page = Math.max(
    0,
    pages.findIndex((page) => page.key === key),
  );
  const { group, rows = [] } = pages[page] ?? {};
  const players = useMemo(
    () => (group ? figuresByPlayer(listing.summaries, group) : []),
    [listing, group],
  );
  const cursor = useListCursor(rows.length);
  const row: Partial<HistoryRow> = rows[cursor.index] ?? {};
  const { id, problem } = row;

  const [message, say] = useState<Message>({});
  const [asked, ask] = useState<Confirmation>();
  const [showsPlayers, setShowsPlayers] = useState(false);
  const { deleteKey, giveUpKey, undoKey, clearKey } = useManaging(row, {
    ask,
    say,
    show: setStored,
  });
  const { exportKey, exportAllKey } = exportKeys(shell, id, say);
  const viewport = useViewport();

  if (asked) return <ConfirmScreen title="History" {...asked} onClose={() => ask(undefined)} />;
  if (showsPlayers && group) {
    return (
      <PlayersScreen {...{ summaries, group, players }} onBack={() => setShowsPlayers(false)} />
    );
  }

  const regulars = players.slice(0, Math.floor(viewport.rows / 5));
  const rowsBelow = players.length > 0 ? regulars.length + 2 : 2;
  const show = (page: number): void => {
    setKey(pages[page]?.key);
    cursor.moveTo(0);
  };
  const turn = (by: number): void => show((page + by + pages.length) % pages.length);
  return (
    <Frame
      title="History"
      fillsWindow
      status={players.length > 0 ? MORE_KEYS : undefined}
      {...message}
      onAnyKey={() => say({})}
      keys={[
        leftAndRight("page", turn),
        { keys: ["tab"], run: () => turn(1) },
        ...cursor.keys,
        id !== undefined && { keys: ["enter"], label: "open", run: () => shell.go(resumeGame(id)) },
        deleteKey,
        giveUpKey,
        undoKey,
        { keys: ["escape"], label: "menu", run: shell.goToMenu },
        exportKey,
        exportAllKey,
        players.length > 0 && {
          keys: ["p"],
          label: "players",
          help: "every player's figures, and a page for each",
          run: () => setShowsPlayers(true),
        },
        clearKey,
      ]}
    >
      <Tabs titles={pages.map(({ title }) => title)} current={page} onPick={show} />
      <Box flexDirection="column" paddingX={1} flexShrink={0}>
        {rows.length > 0 ? (
          <List
            rows={rows}
            cursor={cursor}
            width={viewport.columns - 2}
            labelWidth={17}
            height={viewport.rows - rowsBelow - 3}
          />
        ) : (
          <Box padding={1}>
            <Text {...STYLE.quiet}>No finished games yet.</Text>
          </Box>
        )}
        {problem && <Text {...STYLE.warning}>{printable(problem)}</Text>}
      </Box>
      {group && players.length > 0 && <Figures group={group} players={regulars} />}
    </Frame>
  );
}
