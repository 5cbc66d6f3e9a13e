import type { Listing } from "@rattlecup/client/storage";
import { unfinishedGames } from "@rattlecup/client/storage";
import { count } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { TERMINAL_GAMES } from "../game/kinds.ts";
import { resumeGame } from "../game/open-game.ts";
import { describeUnfinished } from "../history/describe.ts";
import { connecting } from "../online/connecting.tsx";
import { describeTicket, rejoin } from "../online/rejoin.ts";
import { BigText } from "../ui/big-text.tsx";
import { Die } from "../ui/dice.tsx";
import { Frame } from "../ui/frame.tsx";
import { List, useListCursor } from "../ui/list.tsx";
import { STYLE } from "../ui/theme.ts";
import { MENU_ITEMS } from "./items.ts";

/** Opens the menu, which offers the latest unfinished game first. */
export const openMenu: Opener = async ({ store }) => <MenuScreen {...(await store.list())} />;

function MenuScreen({ summaries, problems }: Listing): ReactElement {
  const { go, tickets } = useShell();
  const [seat] = useState(() => tickets.unfinished()[0]);
  const rows = [
    ...unfinishedGames(summaries)
      .slice(0, 1)
      .map((game) => ({
        label: "Continue",
        detail: describeUnfinished(game),
        open: resumeGame(game.id),
      })),
    ...(seat
      ? [
          {
            label: "Rejoin",
            detail: describeTicket(seat.ticket),
            open: connecting(rejoin(seat.ticket)),
          },
        ]
      : []),
    ...MENU_ITEMS.map(([label, detail, load]) => {
      const open: Opener = async (services) => (await load()).open(services);
      return { label, detail, open };
    }),
  ];
  const cursor = useListCursor(rows.length);
  const row = rows[cursor.index];
  const trouble = `${count(problems.length, "saved game")} can't be opened. History says why.`;
  return (
    <Frame
      title=""
      notice={problems.length > 0 ? trouble : undefined}
      help={[...new Set(Object.values(TERMINAL_GAMES).flatMap(({ help }) => help))]}
      keys={[
        ...cursor.keys,
        row && { keys: ["enter", "space"], label: "select", run: () => go(row.open) },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
        <Box gap={4} flexShrink={0}>
          <Die face={5} />
          <Box flexDirection="column" alignItems="center" paddingTop={1}>
            <BigText text="Rattlecup" {...STYLE.accent} />
            <Text {...STYLE.quiet}>Yahtzee and Bunco</Text>
          </Box>
          <Die face={1} />
        </Box>
        <List rows={rows} cursor={cursor.index} width={64} labelWidth={17} height={11} />
      </Box>
    </Frame>
  );
}
