import { describeDue } from "@rattlecup/client/practice/due";
import { THEME, THEMES } from "@rattlecup/client/settings";
import type { Listing } from "@rattlecup/client/storage";
import { gamesToContinue } from "@rattlecup/client/storage";
import { count } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { TERMINAL_GAMES } from "../../games/kinds.ts";
import { resumeGame } from "../../games/open-game.ts";
import type { Opener } from "../../platform/services.ts";
import { applyTheme, STYLE } from "../../platform/terminal/theme.ts";
import { BigText } from "../../ui/big-text.tsx";
import { cycle, leftAndRight } from "../../ui/bindings.ts";
import { DIE_SIZES, Die, largestDice } from "../../ui/dice.tsx";
import { Frame } from "../../ui/frame.tsx";
import { List, useRowCursor } from "../../ui/list.tsx";
import { useShell } from "../../ui/shell.ts";
import { useSync } from "../../ui/use-sync.ts";
import { useViewport } from "../../ui/viewport.ts";
import { describeUnfinished } from "../history/describe.ts";
import { rowFor, useMyGames } from "../online/use-my-games.ts";
import { MENU_ITEMS } from "./items.ts";

/** The rest are under Play by link. */
const GAMES_SHOWN = 3;
const THEME_TITLES = { felt: "Green felt", terminal: "Your terminal's own" };

/** Opens the menu, which offers the game last set up or played first. */
export const openMenu: Opener = async ({ store }) => <MenuScreen listing={await store.list()} />;

function MenuScreen({ listing }: { readonly listing: Listing }): ReactElement {
  const { go, settings, store } = useShell();
  const [{ summaries, problems }, setListing] = useState(listing);
  const viewport = useViewport();
  const [theme, setTheme] = useState(() => settings.get(THEME));
  const changeTheme = (by: number): void => {
    const next = cycle(THEMES, theme, by);
    applyTheme(next);
    settings.set(THEME, next);
    setTheme(next);
  };
  const [, { games }] = useMyGames();
  // It is counted once the first frame is drawn.
  const [due, setDue] = useState<string>();
  useEffect(() => setDue(describeDue(settings)), [settings]);
  const { status, notice } = useSync(async () => {
    setListing(await store.list());
    setDue(describeDue(settings));
  });
  const navigation = [
    ...gamesToContinue(summaries)
      .slice(0, 1)
      .map((game) => ({
        label: "Continue",
        detail: describeUnfinished(game),
        open: resumeGame(game.id),
      })),
    ...games.slice(0, GAMES_SHOWN).map(rowFor),
    ...MENU_ITEMS.map(([label, detail, load]) => {
      const open: Opener = async (services) => (await load()).open(services);
      return { label, detail: (label === "Practice" && due) || detail, open };
    }),
  ];
  const rows = [...navigation, { label: "Colours", detail: `‹ ${THEME_TITLES[theme]} ›` }];
  const cursor = useRowCursor(rows.map((row) => String("id" in row ? row.id : row.label)));
  const door = navigation[cursor.index];
  const choose = (): void => (door ? go(door.open) : changeTheme(1));
  const size = largestDice(
    (size) =>
      viewport.columns >= 2 * DIE_SIZES[size].columns + 50 &&
      viewport.rows >= DIE_SIZES[size].rows + 20,
  );
  const trouble = `${count(problems.length, "saved game")} can't be opened. History says why.`;
  // A message on two lines covers the body's last row.
  const covered = (notice ?? status ?? "").length > viewport.columns - 2 ? 1 : 0;
  const height = viewport.rows - 7 - covered;
  return (
    <Frame
      title=""
      fillsWindow
      shrinks
      notice={notice ?? (problems.length > 0 ? trouble : undefined)}
      status={status}
      help={[...new Set(Object.values(TERMINAL_GAMES).flatMap(({ help }) => help))]}
      keys={[
        ...cursor.keys,
        { keys: ["enter", "space"], label: "select", run: choose },
        !door && leftAndRight("change", changeTheme),
      ]}
    >
      <Box
        flexDirection="column"
        height={viewport.rows - covered}
        alignItems="center"
        justifyContent="center"
        gap={viewport.isCompact || rows.length >= height ? 0 : 1}
      >
        <Box gap={viewport.isCompact ? 1 : 4} flexShrink={0} alignItems="center">
          <Die face={5} size={size} />
          <Box flexDirection="column" alignItems="center" paddingTop={1}>
            <BigText text="Rattlecup" {...STYLE.accent} />
            <Text {...STYLE.quiet}>Yahtzee and Bunco</Text>
          </Box>
          <Die face={1} size={size} />
        </Box>
        <List
          rows={rows}
          cursor={cursor}
          isMenu
          width={games.length > 0 ? 74 : 64}
          labelWidth={viewport.isCompact ? 14 : games.length > 0 ? 24 : 17}
          height={height}
        />
      </Box>
    </Frame>
  );
}
