import { turnOf } from "@rattlecup/client/games";
import {
  type NumberedTable,
  nameOf,
  numberedTables,
  personsMove,
  tableTitle,
} from "@rattlecup/client/games/night";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../ui/fit.ts";
import { STYLE } from "../../ui/theme.ts";
import { NightFrame, PAGE_WIDTH, type PageProps } from "../night-frame.tsx";
import { SIDEBAR_WIDTH } from "../sidebar.tsx";
import { Target } from "../target.tsx";
import { useScroll } from "../use-scroll.ts";
import { News } from "./news.tsx";
import { OtherTables } from "./other-tables.tsx";
import { OwnTable } from "./own-table.tsx";

const OTHER_TABLES = 3;

interface RoomPageProps extends PageProps {
  readonly featured: NumberedTable;
  readonly prompt: string;
}

/** The room as a player sees it: their own table's dice, the other tables, and the bell. */
export function RoomPage({ night, keys = [], featured, prompt }: RoomPageProps): ReactElement {
  const { game, state } = night;
  const isSpoken = useIsScreenReaderEnabled();
  const others = numberedTables(state).filter(({ number }) => number !== featured.number);
  const scroll = useScroll(others, OTHER_TABLES);
  const move = personsMove(game);
  const roller = move && game.moverOf(move);
  const isElsewhere = move?.type === "roll" && move.table !== featured.number;
  const where = isElsewhere ? ` (${tableTitle(move.table).toLowerCase()})` : "";
  const turn = roller === undefined ? "" : `${turnOf(clip(nameOf(state, roller), 30))}${where}. `;

  return (
    <NightFrame night={night} keys={night.withKeys([...keys, ...scroll.keys])} isWide>
      <Box flexDirection="column" alignItems="center" height={9} flexShrink={0}>
        <OwnTable state={state} {...featured} />
        <Text {...(move ? STYLE.accent : STYLE.quiet)}>{turn + prompt}</Text>
      </Box>
      <Box flexDirection={isSpoken ? "column" : "row"}>
        <Box width={SIDEBAR_WIDTH} paddingLeft={1} flexShrink={0}>
          <Target round={state.round} />
        </Box>
        <Box flexDirection="column" width={PAGE_WIDTH}>
          {others.length > 0 && (
            <OtherTables state={state} tables={scroll.shown} extent={scroll.extent} />
          )}
          <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
            <News state={state} table={featured.table} />
          </Box>
        </Box>
      </Box>
    </NightFrame>
  );
}
