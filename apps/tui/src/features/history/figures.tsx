import { type PlayerPage, playerPage } from "@rattlecup/client/stats";
import type { GameSummary, PlayerFigures, TitledGroup } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { shortNames } from "../../ui/short-names.ts";
import { BODY_ROWS } from "../../ui/viewport.ts";
import { StatsScreen } from "../stats/stats-screen.tsx";
import { describePlayer } from "./describe.ts";

const NAME_WIDTH = 16;

type Column = readonly [heading: string, cell: (figures: PlayerFigures) => string | number | false];

const COLUMNS: readonly Column[] = [
  ["Games", ({ games }) => games],
  ["  Best", ({ best }) => best ?? false],
  ["  Average", ({ average }) => average?.toFixed(1) ?? false],
  ["        Won", ({ wins, contests }) => contests.length > 0 && `${wins} of ${contests.length}`],
  ["  Points lost", ({ pointsLost }) => pointsLost?.toFixed(1) ?? false],
  ["  Left out", ({ leftOut, unread }) => leftOut + unread > 0 && leftOut + unread],
];

/** The headings and each player's row, without the columns that apply to nobody. */
function tableOf(players: readonly PlayerFigures[]): {
  headings: string;
  rows: { label: string; detail: string }[];
} {
  const columns = COLUMNS.filter(([, cell]) => players.some((one) => cell(one) !== false));
  const names = shortNames(players, NAME_WIDTH);
  const cellsOf = (one: PlayerFigures): string[] =>
    columns.map(([heading, cell]) => {
      const value = cell(one);
      return fit(value === false ? "·" : value, heading.length, "right");
    });
  return {
    headings: `${fit("Player", NAME_WIDTH)} ${columns.map(([heading]) => heading).join("")}`,
    rows: players.map((one, row) => ({ label: names[row] ?? "", detail: cellsOf(one).join("") })),
  };
}

interface FiguresProps {
  readonly group: TitledGroup;
  readonly players: readonly PlayerFigures[];
}

/** Some players' own figures, a row each under a row of headings. */
export function Figures({ group, players }: FiguresProps): ReactElement {
  const { headings, rows } = tableOf(players);
  const spoken = players.map((one) => printable(describePlayer(one, group))).join("\n");
  return (
    <Box flexDirection="column" paddingX={2} flexShrink={0} aria-label={spoken}>
      <Text {...STYLE.quiet}>{headings}</Text>
      <Text>
        {rows.map(({ label, detail }) => `${fit(label, NAME_WIDTH)} ${detail}`).join("\n")}
      </Text>
    </Box>
  );
}

interface PlayersProps extends FiguresProps {
  readonly summaries: readonly GameSummary[];
  readonly onBack: () => void;
}

/** Everyone's figures, however many players there are. Each row leads to that player's page. */
export function PlayersScreen({ summaries, group, players, onBack }: PlayersProps): ReactElement {
  const { headings, rows } = tableOf(players);
  const cursor = useListCursor(rows.length);
  const [page, setPage] = useState<PlayerPage>();
  if (page)
    return <StatsScreen summaries={summaries} first={page} onBack={() => setPage(undefined)} />;
  const open = (): void => setPage(playerPage(summaries, players[cursor.index]?.name ?? "", group));
  return (
    <Frame
      title="History"
      corner={group.title}
      keys={[
        ...cursor.keys,
        { keys: ["enter"], label: "open their page", run: open },
        { keys: ["escape", "p"], label: "back", run: onBack },
      ]}
    >
      <Box flexDirection="column" paddingTop={1}>
        <Text {...STYLE.quiet}>{`    ${headings}`}</Text>
        <List
          rows={rows}
          cursor={cursor}
          width={80}
          labelWidth={NAME_WIDTH}
          height={BODY_ROWS - 4}
        />
      </Box>
    </Frame>
  );
}
