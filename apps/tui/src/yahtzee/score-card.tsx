import {
  type BoxOption,
  type Card,
  type Category,
  cardTotals,
  UPPER_BONUS_TARGET,
} from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { bar, fit } from "../ui/fit.ts";
import { Paper } from "../ui/paper.tsx";
import { shortNames } from "../ui/short-names.ts";
import { COLOR, STYLE } from "../ui/theme.ts";
import { CARD_ROWS, type CardRow, UPPER_ROW } from "./card-rows.ts";

const LABEL_WIDTH = 15;
const MAX_COLUMN_WIDTH = 20;
const CELL_STYLES = { filled: STYLE.heading, preview: STYLE.pen, faint: STYLE.pencil };

/** One player's column on a score card. */
export interface CardColumn {
  readonly name: string;
  readonly card: Card;
  /** Where the dice on the table may go, shown as previews. */
  readonly options?: readonly BoxOption[];
  /** Whether it is this player's turn. */
  readonly isActive?: boolean;
}

interface ScoreCardProps {
  readonly columns: readonly CardColumn[];
  readonly cursor?: Category;
  /** The most that it may take: 30 is enough for two players, and 78 for eight. */
  readonly width: number;
}

/** A paper score card, twenty rows high. */
export function ScoreCard({ columns, cursor, width }: ScoreCardProps): ReactElement {
  const room = width - LABEL_WIDTH - 5;
  const columnWidth = Math.min(MAX_COLUMN_WIDTH, Math.floor(room / columns.length));
  const names = shortNames(
    columns.map(({ name }) => name),
    columnWidth - 1,
  );
  const active = columns.find(({ isActive }) => isActive);
  const [only] = columns.length === 1 ? columns : [];
  return (
    <Paper alignSelf="center" aria-label={columns.map(spoken).join("")}>
      <Box backgroundColor={COLOR.band}>
        {only ? (
          <Text {...STYLE.heading}>{`  ${fit(only.name, LABEL_WIDTH + columnWidth)} `}</Text>
        ) : (
          <Text>
            {fit("", LABEL_WIDTH + 2)}
            {columns.map(({ name, isActive }, column) => (
              <Text key={name} {...(isActive ? STYLE.pen : STYLE.ink)}>
                {` ${fit(names[column] ?? "", columnWidth - 1, "right")}`}
              </Text>
            ))}{" "}
          </Text>
        )}
      </Box>
      {CARD_ROWS.map((row) => {
        const isChosen = cursor !== undefined && row.category === cursor;
        const paper = row.category ? COLOR.paper : COLOR.band;
        return (
          <Box key={row.label} backgroundColor={isChosen ? COLOR.gold : paper}>
            <Text>
              <Text {...(isChosen ? STYLE.heading : STYLE.ink)}>
                {`${isChosen ? "▸" : " "} ${fit(labelOf(row, active ?? only), LABEL_WIDTH)}`}
              </Text>
              {columns.map(({ name, card, options = [] }) => {
                const { text, kind } = row.cell(card, options);
                return (
                  <Text key={name} {...(isChosen ? STYLE.heading : CELL_STYLES[kind])}>
                    {text.padStart(columnWidth)}
                  </Text>
                );
              })}{" "}
            </Text>
          </Box>
        );
      })}
    </Paper>
  );
}

function labelOf(row: CardRow, column: CardColumn | undefined): string {
  if (row !== UPPER_ROW || !column) return row.label;
  const share = cardTotals(column.card).upper / UPPER_BONUS_TARGET;
  return `${row.label} ${bar(share, LABEL_WIDTH - row.label.length - 1)}`;
}

function spoken({ name, card, options = [] }: CardColumn): string {
  const cells = CARD_ROWS.map((row) => ({ ...row, ...row.cell(card, []) }));
  const filled = cells.filter(({ kind }) => kind === "filled");
  const open = cells.flatMap(({ label, category, kind }) => {
    const option = options.find((option) => option.category === category);
    if (options.length > 0) return option ? [`${label} ${option.points}`] : [];
    return category && kind !== "filled" ? [label] : [];
  });
  const lines = [`${name}: ${filled.map(({ label, text }) => `${label} ${text}`).join(", ")}.`];
  if (open.length > 0) lines.push(`Open for ${name}: ${open.join(", ")}.`);
  // Each starts a line, even when the card is beside something else.
  return lines.map((line) => `\n${line}`).join("");
}
