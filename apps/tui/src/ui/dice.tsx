import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "./fit.ts";
import { COLOR, EDGE, HAS_COLOR, STYLE } from "./theme.ts";

const DIE_WIDTH = 9;

/** Each face's three rows of three places. Face 0 is a die that is still in the cup. */
const PIPS = ["", "    o", "  o   o", "  o o o", "o o   o o", "o o o o o", "o oo oo o"];

/** One die on the table. */
export interface DieLook {
  /** 1 to 6, or 0 for a die that has not been rolled. */
  readonly face: number;
  /** Gold, or double-edged where there is no colour: held, or scoring. */
  readonly isMarked?: boolean;
  /** A few letters underneath. */
  readonly caption?: string;
}

/** A die with its pips, nine columns by five rows. */
export function Die({ face, isMarked }: DieLook): ReactElement {
  const places = (PIPS[face] ?? "").padEnd(9).replaceAll("o", "●");
  const rows = [0, 3, 6].map((start) => ` ${[...places.slice(start, start + 3)].join(" ")} `);
  const body = face === 0 ? COLOR.shadow : isMarked ? COLOR.gold : COLOR.ivory;
  return (
    <Box
      width={DIE_WIDTH}
      flexShrink={0}
      borderStyle={isMarked && !HAS_COLOR ? "double" : EDGE}
      borderColor={body}
      aria-hidden
    >
      <Text backgroundColor={body} color={face === 1 ? COLOR.red : COLOR.ink}>
        {rows.join("\n")}
      </Text>
    </Box>
  );
}

/** Dice side by side, ten columns each. Screen readers skip them, so say the faces in words. */
export function Dice({ dice }: { readonly dice: readonly DieLook[] }): ReactElement {
  return (
    <Box gap={1} flexShrink={0} aria-hidden>
      {[...dice.entries()].map(([position, die]) => (
        <Box key={position} flexDirection="column">
          <Die {...die} />
          {die.caption !== undefined && (
            <Text {...(die.isMarked ? STYLE.accent : STYLE.quiet)}>
              {fit(die.caption, DIE_WIDTH, "center")}
            </Text>
          )}
        </Box>
      ))}
    </Box>
  );
}
