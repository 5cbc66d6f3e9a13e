import { BY_STAND_IN, STAND_IN_MARK } from "@rattlecup/client/games";
import { boxesFilledIn } from "@rattlecup/client/games/yahtzee";
import { boxName, describeBox } from "@rattlecup/client/variants";
import type { Player } from "@rattlecup/engine";
import {
  type BoxId,
  type BoxOption,
  type Card,
  type CardsInPlay,
  scoringOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { Fragment, type ReactElement } from "react";
import stringWidth from "string-width";
import { fit } from "../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { withLevel } from "../../play/standings.tsx";
import { Clickable } from "../../ui/clickable.tsx";
import { Paper } from "../../ui/paper.tsx";
import { shortNamesWithLevels } from "../../ui/short-names.ts";
import { useViewport } from "../../ui/viewport.ts";
import { type CardRow, cardRows, widestCell } from "./card-rows.ts";

/** The least width of the labels. Longer names get more where the players' columns leave room. */
const LABEL_WIDTH = 15;
/** The edge, the cursor's mark and a space at the end. */
const MARGINS = 5;
const COLUMN_WIDTHS = { least: 5, withHelp: 10, most: 20 };
/** The heading and the two edges. */
const OTHER_ROWS = 3;
const CELL_STYLES = { filled: "heading", preview: "pen", faint: "pencil" } as const;

/** The rows that a whole card takes, with and without a line between its boxes. */
export function cardHeights(variant: Variant): { plain: number; ruled: number } {
  const { length } = cardRows(variant);
  return { plain: length + OTHER_ROWS, ruled: 2 * length - 2 + OTHER_ROWS };
}

/** A comfortable width for a card with so many players. */
export function cardWidthFor(variant: Variant, players: number): number {
  return LABEL_WIDTH + MARGINS + (leastColumnWidth(variant) + 1) * Math.max(2, players);
}

/** How many players can be squeezed on to a card of that width. */
export function columnsIn(variant: Variant, width: number): number {
  return Math.floor((width - LABEL_WIDTH - MARGINS) / leastColumnWidth(variant));
}

/** The most width that is of use to a card with nothing beside it. */
export function allCardsWidth(variant: Variant, players: number): number {
  const labelWidth = labelWidthFor(cardRows(variant), Number.POSITIVE_INFINITY);
  return labelWidth + MARGINS + COLUMN_WIDTHS.most * players;
}

function leastColumnWidth(variant: Variant): number {
  return Math.max(COLUMN_WIDTHS.least, widestCell(variant) + 1);
}

/** One player's column on a score card. */
export interface CardColumn {
  readonly name: string;
  /** How well they play, if they are a computer. */
  readonly bot?: Player["bot"];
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
  readonly variant: Variant;
  readonly columns: readonly CardColumn[];
  readonly cursor?: BoxId;
  /** 30 is enough for two players, and 60 for eight. */
  readonly width: number;
  readonly isRuled?: boolean;
  readonly onClick?: (category: BoxId) => void;
  /** What a click on the row of extra Yahtzees does. */
  readonly onExtra?: () => void;
}

/** A paper score card. Where it is wide enough, it says what each box is for. */
export function ScoreCard(props: ScoreCardProps): ReactElement {
  const { variant, columns, cursor, width, isRuled, onClick, onExtra } = props;
  // A notice of two lines covers the body's last row, so only the bottom edge may be there.
  const height = useViewport().rows;
  const rows = cardRows(variant, height - OTHER_ROWS + 1);
  const scoring = scoringOf(variant);
  const labelWidth = labelWidthFor(
    rows,
    width - MARGINS - leastColumnWidth(variant) * columns.length,
  );
  const room = width - labelWidth - MARGINS;
  const helpWidth = Math.max(...scoring.boxes.map((box) => describeBox(box).length)) + 2;
  const hasHelp = room - helpWidth >= COLUMN_WIDTHS.withHelp * columns.length;
  const share = Math.floor((room - (hasHelp ? helpWidth : 0)) / columns.length);
  const columnWidth = Math.min(COLUMN_WIDTHS.most, share);
  const gap = room - columnWidth * columns.length;
  const names = shortNamesWithLevels(columns, columnWidth - 1);
  const [only] = columns.length === 1 ? columns : [];
  const hasMarks = columns.some(({ stoodIn }) => stoodIn?.length);
  return (
    <Paper
      width={width}
      alignSelf="flex-start"
      borderTop={rows.length + OTHER_ROWS <= height}
      aria-label={columns.map((column) => spoken(variant, column)).join("")}
    >
      <Box backgroundColor={COLOR.band}>
        {only ? (
          <Text
            {...STYLE.heading}
          >{`  ${fit(withLevel(only, labelWidth + room), labelWidth + room)} `}</Text>
        ) : (
          <Text>
            <Text {...STYLE.pencil}>
              {fit(hasMarks ? `  ${STAND_IN_MARK} ${BY_STAND_IN}` : "", labelWidth + gap + 2)}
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
        <Fragment key={keyOf(row)}>
          {isRuled && index > 0 && index < rows.length - 1 && (
            <Text {...STYLE.pencil} color={COLOR.band}>{` ${"─".repeat(width - 4)}`}</Text>
          )}
          <CardLine
            {...{ row, columns, cursor, labelWidth, columnWidth, onClick, onExtra }}
            note={fit(
              hasHelp && row.category ? `  ${describeBox(scoring.box(row.category))}` : "",
              gap,
            )}
          />
        </Fragment>
      ))}
    </Paper>
  );
}

/** The width that shows every label whole, as far as so many columns allow. */
export function labelWidthFor(rows: readonly CardRow[], room: number): number {
  const longest = Math.max(...rows.map(({ label }) => stringWidth(label)));
  return Math.max(LABEL_WIDTH, Math.min(longest, room));
}

/** Tells a row from the others, whose labels may be the same. */
export function keyOf({ category = "", label }: CardRow): string {
  return `${category} ${label}`;
}

interface CardLineProps extends Pick<ScoreCardProps, "columns" | "cursor" | "onClick" | "onExtra"> {
  readonly row: CardRow;
  readonly labelWidth: number;
  readonly columnWidth: number;
  /** What stands between the label and the points. */
  readonly note?: string;
}

/** One row of a card. It is 3 columns wide, besides its label, its note and its players' points. */
export function CardLine(props: CardLineProps): ReactElement {
  const { row, columns, cursor, labelWidth, columnWidth, note = "", onClick, onExtra } = props;
  const { category } = row;
  const isChosen = cursor !== undefined && category === cursor;
  const active = columns.find(({ isActive }) => isActive);
  return (
    <Clickable
      backgroundColor={isChosen ? COLOR.chosen : category ? undefined : COLOR.band}
      onClick={row.isExtra ? onExtra : category ? onClick && (() => onClick(category)) : undefined}
      acceptsDoubleClick={category !== undefined}
      subject={active && `${active.name} ${row.cell(active.card, active.options ?? []).text}`}
    >
      <Text {...(isChosen && STYLE.chosen)}>
        <Text {...STYLE.ink}>
          {`${isChosen ? "▸" : " "} ${fit(labelOf(row, active), labelWidth)}`}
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
  return row.progress && column ? `${row.label} ${row.progress(column.card)}` : row.label;
}

function spoken(variant: Variant, { name, card, options = [], stoodIn = [] }: CardColumn): string {
  const cells = cardRows(variant).map((row) => ({ ...row, ...row.cell(card, []) }));
  const filled = cells.filter(({ kind }) => kind === "filled");
  const open = cells.flatMap(({ label, category, kind }) => {
    const option = options.find((option) => option.category === category);
    if (options.length > 0) return option ? [`${label} ${option.points}`] : [];
    return category && kind !== "filled" ? [label] : [];
  });
  const lines = [`${name}: ${filled.map(({ label, text }) => `${label} ${text}`).join(", ")}.`];
  const marked = stoodIn.map((category) => boxName(variant, category));
  if (marked.length > 0) lines.push(`Filled ${BY_STAND_IN}: ${marked.join(", ")}.`);
  if (open.length > 0) lines.push(`Open for ${name}: ${open.join(", ")}.`);
  // Each sentence starts a new line, even when the card is beside something else.
  return lines.map((line) => `\n${line}`).join("");
}
