import { BY_STAND_IN, STAND_IN_MARK } from "@rattlecup/client/games";
import { BOX_HELP, boxesFilledIn } from "@rattlecup/client/games/yahtzee";
import type { BotLevel } from "@rattlecup/engine";
import {
  type BoxId,
  type BoxOption,
  CATEGORY_NAMES,
  type Card,
  type CardsInPlay,
  cardTotals,
  UPPER_BONUS_TARGET,
} from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { Fragment, type ReactElement } from "react";
import { bar, fit } from "../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { withLevel } from "../../play/standings.tsx";
import { Clickable } from "../../ui/clickable.tsx";
import { Paper } from "../../ui/paper.tsx";
import { shortNames } from "../../ui/short-names.ts";
import { CARD_ROWS, type CardRow, EXTRA_ROW, UPPER_ROW } from "./card-rows.ts";

const LABEL_WIDTH = 15;
/** The edge, the cursor's mark and a space at the end. */
const MARGINS = 5;
const COLUMN_WIDTHS = { least: 5, easy: 6, most: 20 };
const HELP_WIDTH = 40;
const CELL_STYLES = { filled: "heading", preview: "pen", faint: "pencil" } as const;

/** The rows that a card takes, with and without a line between its boxes. */
export const CARD_HEIGHTS = { plain: 20, ruled: 35 } as const;

/** A comfortable width for a card with so many players. */
export function cardWidthFor(players: number): number {
  return LABEL_WIDTH + MARGINS + COLUMN_WIDTHS.easy * Math.max(2, players);
}

/** How many players can be squeezed on to a card of that width. */
export function columnsIn(width: number): number {
  return Math.floor((width - LABEL_WIDTH - MARGINS) / COLUMN_WIDTHS.least);
}

/** One player's column on a score card. */
export interface CardColumn {
  readonly name: string;
  /** How well they play, if they are a computer. */
  readonly bot?: BotLevel;
  readonly card: Card<BoxId>;
  /** Where the dice on the table may go, shown as previews. */
  readonly options?: readonly BoxOption<BoxId>[];
  /** Whether it is this player's turn. */
  readonly isActive?: boolean;
  /** The boxes that a stand-in filled. */
  readonly stoodIn?: readonly BoxId[];
}

/** Everyone's column. Only the active player's shows where the dice may go. */
export function columnsOf(
  { players, cards }: CardsInPlay<BoxId>,
  active: number,
  options: readonly BoxOption<BoxId>[],
  standInRounds: readonly (readonly number[])[] = [],
): CardColumn[] {
  return cards.map((card, player) => ({
    name: players[player]?.name ?? "",
    bot: players[player]?.bot,
    card,
    isActive: player === active,
    stoodIn: boxesFilledIn(card, standInRounds[player]),
    options: player === active ? options : [],
  }));
}

/** What a {@link ScoreCard} shows. */
export interface ScoreCardProps {
  readonly columns: readonly CardColumn[];
  readonly cursor?: BoxId;
  /** 30 is enough for two players, and 60 for eight. */
  readonly width: number;
  readonly isRuled?: boolean;
  /** Which rows to draw, if not all. */
  readonly rows?: readonly CardRow[];
  readonly onClick?: (category: BoxId) => void;
  /** What a click on the row of extra Yahtzees does. */
  readonly onExtra?: () => void;
}

/** A paper score card. Where it is wide enough, it says what each box is for. */
export function ScoreCard(props: ScoreCardProps): ReactElement {
  const { columns, cursor, width, isRuled, rows = CARD_ROWS, onClick, onExtra } = props;
  const room = width - LABEL_WIDTH - MARGINS;
  const hasHelp = room - HELP_WIDTH >= 10 * columns.length;
  const share = Math.floor((room - (hasHelp ? HELP_WIDTH : 0)) / columns.length);
  const columnWidth = Math.min(COLUMN_WIDTHS.most, share);
  const gap = room - columnWidth * columns.length;
  const names = shortNames(columns, columnWidth - 1);
  const [only] = columns.length === 1 ? columns : [];
  const hasMarks = columns.some(({ stoodIn }) => stoodIn?.length);
  return (
    <Paper width={width} aria-label={columns.map(spoken).join("")}>
      <Box backgroundColor={COLOR.band}>
        {only ? (
          <Text
            {...STYLE.heading}
          >{`  ${fit(withLevel(only, LABEL_WIDTH + room), LABEL_WIDTH + room)} `}</Text>
        ) : (
          <Text>
            <Text {...STYLE.pencil}>
              {fit(hasMarks ? `  ${STAND_IN_MARK} ${BY_STAND_IN}` : "", LABEL_WIDTH + gap + 2)}
            </Text>
            {columns.map(({ name, isActive }, column) => (
              <Text key={name} {...(isActive ? STYLE.pen : STYLE.ink)}>
                {` ${fit(names[column] ?? "", columnWidth - 1, "right")}`}
              </Text>
            ))}{" "}
          </Text>
        )}
      </Box>
      {rows.map((row, index) => (
        <Fragment key={row.label}>
          {isRuled && index > 0 && index < rows.length - 1 && (
            <Text {...STYLE.pencil} color={COLOR.band}>{` ${"─".repeat(width - 4)}`}</Text>
          )}
          <CardLine
            {...{ row, columns, cursor, columnWidth, onClick, onExtra }}
            note={fit(hasHelp && row.category ? `  ${BOX_HELP[row.category]}` : "", gap)}
          />
        </Fragment>
      ))}
    </Paper>
  );
}

interface CardLineProps extends Pick<ScoreCardProps, "columns" | "cursor" | "onClick" | "onExtra"> {
  readonly row: CardRow;
  readonly columnWidth: number;
  /** What stands between the label and the points. */
  readonly note?: string;
}

/** One row of a card. It is 18 columns wide, besides its note and its players' points. */
export function CardLine(props: CardLineProps): ReactElement {
  const { row, columns, cursor, columnWidth, note = "", onClick, onExtra } = props;
  const { category } = row;
  const isChosen = cursor !== undefined && category === cursor;
  const active = columns.find(({ isActive }) => isActive);
  return (
    <Clickable
      backgroundColor={isChosen ? COLOR.chosen : category ? undefined : COLOR.band}
      onClick={row === EXTRA_ROW ? onExtra : category && onClick && (() => onClick(category))}
      acceptsDoubleClick={category !== undefined}
      subject={active && `${active.name} ${row.cell(active.card, active.options ?? []).text}`}
    >
      <Text {...(isChosen && STYLE.chosen)}>
        <Text {...STYLE.ink}>
          {`${isChosen ? "▸" : " "} ${fit(labelOf(row, active), LABEL_WIDTH)}`}
        </Text>
        <Text {...(!isChosen && STYLE.pencil)}>{note}</Text>
        {columns.map(({ name, card, options = [], stoodIn }) => {
          const { text, kind } = row.cell(card, options);
          const mark = category && stoodIn?.includes(category) ? STAND_IN_MARK : "";
          return (
            <Text key={name} {...(!isChosen && STYLE[CELL_STYLES[kind]])}>
              {(mark + text).padStart(columnWidth)}
            </Text>
          );
        })}{" "}
      </Text>
    </Clickable>
  );
}

function labelOf(row: CardRow, column: CardColumn | undefined): string {
  if (row !== UPPER_ROW || !column) return row.label;
  const share = cardTotals(column.card).upper / UPPER_BONUS_TARGET;
  return `${row.label} ${bar(share, LABEL_WIDTH - row.label.length - 1)}`;
}

function spoken({ name, card, options = [], stoodIn = [] }: CardColumn): string {
  const cells = CARD_ROWS.map((row) => ({ ...row, ...row.cell(card, []) }));
  const filled = cells.filter(({ kind }) => kind === "filled");
  const open = cells.flatMap(({ label, category, kind }) => {
    const option = options.find((option) => option.category === category);
    if (options.length > 0) return option ? [`${label} ${option.points}`] : [];
    return category && kind !== "filled" ? [label] : [];
  });
  const lines = [`${name}: ${filled.map(({ label, text }) => `${label} ${text}`).join(", ")}.`];
  const marked = stoodIn.map((category) => CATEGORY_NAMES[category]);
  if (marked.length > 0) lines.push(`Filled ${BY_STAND_IN}: ${marked.join(", ")}.`);
  if (open.length > 0) lines.push(`Open for ${name}: ${open.join(", ")}.`);
  // Each sentence starts a new line, even when the card is beside something else.
  return lines.map((line) => `\n${line}`).join("");
}
