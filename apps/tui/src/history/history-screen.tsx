import { setImmediate as nextTurn } from "node:timers/promises";
import { writeBackup } from "@rattlecup/client/backup";
import type { Listing } from "@rattlecup/client/storage";
import { openGame, resultsOf } from "@rattlecup/client/storage";
import { count, messageOf, printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { resumeGame } from "../game/open-game.ts";
import { leftAndRight } from "../ui/bindings.ts";
import { Frame } from "../ui/frame.tsx";
import { List, useListCursor } from "../ui/list.tsx";
import { useStage } from "../ui/stage.ts";
import { Tabs } from "../ui/tabs.tsx";
import { STYLE } from "../ui/theme.ts";
import { exportBackup, exportGame } from "./export.ts";
import { pagesOf } from "./pages.ts";
import { slotsOf } from "./settings-slots.ts";
import { Trends } from "./trend.tsx";
import { useReviewed } from "./use-reviewed.ts";

const PROGRESS_STEP = 100;

/** Opens the list of stored games. */
export const open: Opener = async ({ store }) => <HistoryScreen listing={await store.list()} />;

function HistoryScreen(props: { readonly listing: Listing }): ReactElement {
  const listing = useReviewed(props.listing);
  const { go, goToMenu, store, settings } = useShell();
  const pages = useMemo(() => pagesOf(listing), [listing]);
  const [page, setPage] = useState(() =>
    Math.max(
      0,
      pages.findIndex(({ rows }) => rows.length > 0),
    ),
  );
  const [message, setMessage] = useState<{ status?: string; notice?: string }>({});
  const { kind, rows = [] } = pages[page] ?? {};
  const results = useMemo(() => (kind ? resultsOf(listing.summaries, kind) : []), [listing, kind]);
  const cursor = useListCursor(rows.length);
  const { id, problem } = rows[cursor.index] ?? {};

  const stage = useStage();
  const chartRows = Math.floor(stage.rows / 4) - 2;

  const show = (page: number): void => {
    setPage(page);
    cursor.moveTo(0);
  };
  const turn = (by: number): void => show((page + by + pages.length) % pages.length);
  const save = async (id: string): Promise<void> => {
    try {
      const opened = await openGame(store, id);
      if (!opened) throw new Error("That game's file is gone.");
      setMessage({ status: `Written to ${exportGame(opened.game)}` });
    } catch (error) {
      setMessage({ notice: messageOf(error) });
    }
  };
  const showProgress = async (games: number): Promise<void> => {
    if (games % PROGRESS_STEP > 0) return;
    setMessage({ status: `${count(games, "game")} so far…` });
    // The store never waits for anything, so without this no frame would be drawn.
    await nextTurn();
  };
  const saveAll = async (): Promise<void> => {
    try {
      const backup = await writeBackup(store, slotsOf(settings), showProgress);
      const { games, problems } = backup;
      const written = `Wrote ${count(games, "game")} and your settings to ${exportBackup(backup)}`;
      const leftOut = `Left out ${count(problems.length, "game")} that can't be read.`;
      setMessage(problems.length > 0 ? { notice: `${leftOut} ${written}` } : { status: written });
    } catch (error) {
      setMessage({ notice: messageOf(error) });
    }
  };

  return (
    <Frame
      title="History"
      fillsWindow
      {...message}
      onAnyKey={() => setMessage({})}
      keys={[
        leftAndRight("page", turn),
        { keys: ["tab"], run: () => turn(1) },
        ...cursor.keys,
        id !== undefined && { keys: ["enter"], label: "open", run: () => go(resumeGame(id)) },
        id !== undefined && {
          keys: ["e"],
          label: "export",
          help: "write the game to a file in the current folder",
          run: () => void save(id),
        },
        {
          keys: ["a"],
          label: "all",
          help: "write all games and the settings to one file there",
          run: () => void saveAll(),
        },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Tabs titles={pages.map(({ title }) => title)} current={page} onPick={show} />
      {kind && <Trends kind={kind} results={results} rows={chartRows} />}
      <Box flexDirection="column" paddingX={1}>
        {rows.length > 0 ? (
          <List
            rows={rows}
            cursor={cursor}
            width={stage.columns - 2}
            labelWidth={17}
            height={stage.rows - chartRows - 5}
          />
        ) : (
          <Box padding={1}>
            <Text {...STYLE.quiet}>No finished games yet.</Text>
          </Box>
        )}
        {problem && <Text {...STYLE.warning}>{printable(problem)}</Text>}
      </Box>
    </Frame>
  );
}
