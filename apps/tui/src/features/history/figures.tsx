import type { PlayerFigures, TitledGroup } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { shortNames } from "../../ui/short-names.ts";
import { BODY_ROWS } from "../../ui/viewport.ts";
import { describeFigures, percent } from "./describe.ts";

const NAME_WIDTH = 16;

type Column = readonly [heading: string, cell: (figures: PlayerFigures) => string | number | false];

const columnsFor = ({ variant }: TitledGroup): Column[] => [
  ["Games", ({ games }) => games],
  ["  Best", ({ best }) => best ?? false],
  ["  Average", ({ average }) => average?.toFixed(1) ?? false],
  ["        Won", ({ wins, contests }) => contests > 0 && `${wins} of ${contests}`],
  ["  Upper bonus", ({ upperBonus }) => upperBonus !== undefined && percent(upperBonus)],
  [
    variant ? "  Five alike" : "  Yahtzee",
    ({ yahtzee }) => yahtzee !== undefined && percent(yahtzee),
  ],
];

/** The headings and each player's row, without the columns that apply to nobody. */
function tableOf({ group, players }: FiguresProps): {
  headings: string;
  rows: { label: string; detail: string }[];
} {
  const columns = columnsFor(group).filter(([, cell]) =>
    players.some((one) => cell(one) !== false),
  );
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
  const { headings, rows } = tableOf({ group, players });
  const spoken = players.map((one) => `${printable(describeFigures(one, group))}.`).join("\n");
  return (
    <Box flexDirection="column" paddingX={2} flexShrink={0} aria-label={spoken}>
      <Text {...STYLE.quiet}>{headings}</Text>
      <Text>
        {rows.map(({ label, detail }) => `${fit(label, NAME_WIDTH)} ${detail}`).join("\n")}
      </Text>
    </Box>
  );
}

/** Everyone's figures, however many players there are. */
export function FiguresScreen(props: FiguresProps & { readonly onBack: () => void }): ReactElement {
  const { headings, rows } = tableOf(props);
  const cursor = useListCursor(rows.length);
  return (
    <Frame
      title="History"
      corner={props.group.title}
      keys={[...cursor.keys, { keys: ["escape", "p"], label: "back", run: props.onBack }]}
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
