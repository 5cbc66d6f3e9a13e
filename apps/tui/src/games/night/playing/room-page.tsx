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
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { DIE_SIZES, type DieSize, diceWidth, largestDice } from "../../../ui/dice.tsx";
import { SIDE_WIDTH } from "../../bunco/felt.tsx";
import { SIDEBAR_WIDTH, useNightLayout } from "../layout.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";
import { Sheet } from "../pages/sheet.tsx";
import { tableRow } from "../table-rows.ts";
import { Target } from "../target.tsx";
import { useScroll } from "../use-scroll.ts";
import { News } from "./news.tsx";
import { OwnTable } from "./own-table.tsx";

/** The rows that are neither dice nor tables: the words, the edges of the sheet and the news. */
const OTHER_ROWS = 12;

interface RoomPageProps extends PageProps {
  readonly featured: NumberedTable;
  readonly prompt: string;
}

/** The room as a player sees it: their own table's dice, the other tables, and the bell. */
export function RoomPage({ night, keys = [], featured, prompt }: RoomPageProps): ReactElement {
  const { game, state } = night;
  const isScreenReader = useIsScreenReaderEnabled();
  const others = numberedTables(state).filter(({ number }) => number !== featured.number);
  const layout = useNightLayout(state);
  const { pageWidth: width, rows } = layout;
  const tablesBeneath = (size: DieSize): number => rows - OTHER_ROWS - DIE_SIZES[size].rows;
  const size = largestDice(
    (size) =>
      diceWidth(size, 3) + 2 * SIDE_WIDTH <= width + SIDEBAR_WIDTH &&
      tablesBeneath(size) >= Math.max(3, others.length),
  );
  const scroll = useScroll(others, tablesBeneath(size));
  const move = personsMove(game);
  const roller = move && game.moverOf(move);
  const isElsewhere = move?.type === "roll" && move.table !== featured.number;
  const where = isElsewhere ? ` (${tableTitle(move.table).toLowerCase()})` : "";
  const turn = roller === undefined ? "" : `${turnOf(clip(nameOf(state, roller), 30))}${where}. `;

  return (
    <NightFrame
      night={night}
      layout={layout}
      keys={night.withKeys([...keys, ...scroll.keys])}
      isWide
    >
      <Box
        flexDirection="column"
        alignItems="center"
        height={DIE_SIZES[size].rows + 4}
        flexShrink={0}
      >
        <OwnTable state={state} size={size} {...featured} />
        <Text {...(move ? STYLE.accent : STYLE.quiet)}>{turn + prompt}</Text>
      </Box>
      <Box flexDirection={isScreenReader ? "column" : "row"}>
        <Box width={SIDEBAR_WIDTH} paddingLeft={1} flexShrink={0}>
          <Target round={state.round} />
        </Box>
        <Box flexDirection="column" width={width}>
          {others.length > 0 && (
            <Sheet
              heading={` Other tables  ${scroll.extent}`}
              rows={scroll.shown.map((table) => tableRow(state, table, width))}
              width={width}
            />
          )}
          <Box
            flexGrow={1}
            minHeight={5}
            flexDirection="column"
            alignItems="center"
            justifyContent="center"
          >
            <News state={state} table={featured.table} />
          </Box>
        </Box>
      </Box>
    </NightFrame>
  );
}
