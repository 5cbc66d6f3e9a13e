import { Text } from "ink";
import type { ReactElement } from "react";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";

/** The numerals from 1 to 6, side by side. */
const NUMERALS = [
  "   ▄███   | ▄██████▄ | ▄██████▄ |     ▄███ |█████████ | ▄██████▄ ",
  " ▄█████   |███    ███|███    ███|   ▄█████ |███       |███    ▀▀▀",
  "    ███   |       ███|       ███| ▄██▀ ███ |███▄▄▄▄▄  |███▄▄▄▄▄  ",
  "    ███   |    ▄▄███▀|   ██████ |███   ███ |▀▀▀▀▀▀███▄|████▀▀███▄",
  "    ███   | ▄███▀▀   |       ███|██████████|       ███|███    ███",
  "    ███   |███       |███    ███|      ███ |███    ███|███    ███",
  " █████████|██████████| ▀██████▀ |      ███ | ▀██████▀ | ▀██████▀ ",
];

interface TargetProps {
  readonly round: number;
  /**
   * Words for a round that is not being played. The card then has no colour, so that nobody rolls
   * for it.
   */
  readonly caption?: string;
}

/** The number to roll, to be read from across a room. It is 18 columns by 11 rows. */
export function Target({ round, caption }: TargetProps): ReactElement {
  const title = caption ?? `Roll for ${round}s`;
  return (
    <Paper
      width={18}
      height={11}
      alignItems="center"
      color={COLOR.band}
      isMarked={!caption}
      aria-label={`${title}.`}
    >
      <Text {...STYLE.heading}>{title}</Text>
      <Text {...(caption ? STYLE.pencil : STYLE.ink)}>
        {NUMERALS.map((row) => `\n${row.split("|")[round - 1]}`).join("")}
      </Text>
    </Paper>
  );
}
