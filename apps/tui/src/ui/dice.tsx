import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../platform/terminal/fit.ts";
import { COLOR, EDGE, IS_FILLED, STYLE } from "../platform/terminal/theme.ts";
import { Clickable } from "./clickable.tsx";

/** Each face's three rows of three places. Face 0 is a die that is still in the cup. */
const PIPS = ["", "    o", "  o   o", "  o o o", "o o   o o", "o o o o o", "o oo oo o"];

/** Each size of die: its pip, the gaps between pips, and its own size with its edge. */
export const DIE_SIZES = {
  small: { pip: ["●"], gap: " ", rowGap: "", columns: 9, rows: 5 },
  medium: { pip: ["██"], gap: "  ", rowGap: "\n", columns: 14, rows: 7 },
  large: { pip: ["▟██▙", "▜██▛"], gap: "  ", rowGap: "\n", columns: 20, rows: 10 },
} as const;

/** One of {@link DIE_SIZES}. */
export type DieSize = keyof typeof DIE_SIZES;

/** One die on the table. */
export interface DieLook {
  /** 1 to 6, or 0 for a die that has not been rolled. */
  readonly face: number;
  /** Gold, or double-edged where shapes are outlined: held, or scoring. */
  readonly isMarked?: boolean;
  /** A few letters underneath. */
  readonly caption?: string;
}

/** The columns that so many dice take side by side. */
export function diceWidth(size: DieSize, count: number): number {
  return count * (DIE_SIZES[size].columns + 1) - 1;
}

/** The largest size that passes a test, or else the smallest. */
export function largestDice(fits: (size: DieSize) => boolean): DieSize {
  return (["large", "medium"] as const).find(fits) ?? "small";
}

/** A die with its pips. */
export function Die(props: DieLook & { readonly size?: DieSize }): ReactElement {
  const { face, isMarked, size = "small" } = props;
  const { pip, gap, rowGap, columns } = DIE_SIZES[size];
  const places = [...(PIPS[face] ?? "").padEnd(9)];
  const lineOf = (start: number, part: string): string => {
    const pips = places.slice(start, start + 3);
    return pips.map((place) => (place === "o" ? part : " ".repeat(part.length))).join(gap);
  };
  const rows = [0, 3, 6].map((start) => pip.map((part) => lineOf(start, part)).join("\n"));
  const body = face === 0 ? COLOR.shadow : isMarked ? COLOR.gold : COLOR.ivory;
  return (
    <Box
      width={columns}
      paddingX={1}
      flexShrink={0}
      borderStyle={isMarked && !IS_FILLED ? "double" : EDGE}
      borderColor={body}
      backgroundColor={IS_FILLED ? body : undefined}
      aria-hidden
    >
      <Text color={face === 1 ? COLOR.red : COLOR.ink}>{rows.join(`\n${rowGap}`)}</Text>
    </Box>
  );
}

interface DiceProps {
  readonly dice: readonly DieLook[];
  readonly size?: DieSize;
  readonly onClick?: (position: number) => void;
}

/** Dice side by side. Screen readers skip them, so say the faces in words. */
export function Dice({ dice, size = "small", onClick }: DiceProps): ReactElement {
  return (
    <Box gap={1} flexShrink={0} aria-hidden>
      {[...dice.entries()].map(([position, die]) => (
        <Clickable
          key={position}
          flexDirection="column"
          onClick={onClick && (() => onClick(position))}
          acceptsDoubleClick
        >
          <Die {...die} size={size} />
          {die.caption !== undefined && (
            <Text {...(die.isMarked ? STYLE.accent : STYLE.quiet)}>
              {fit(die.caption, DIE_SIZES[size].columns, "center")}
            </Text>
          )}
        </Clickable>
      ))}
    </Box>
  );
}
