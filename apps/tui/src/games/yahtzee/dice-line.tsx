import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Clickable } from "../../ui/clickable.tsx";

/** The columns of one die and its caption. */
const PITCH = 9;

interface DiceLineProps {
  readonly dice: readonly number[];
  readonly held?: readonly number[];
  readonly onClick?: (position: number) => void;
}

/** The dice as digits on one row, where there is no room to draw them. */
export function DiceLine({ dice, held = [], onClick }: DiceLineProps): ReactElement {
  return (
    <Box paddingLeft={1} flexShrink={0}>
      {[...dice.entries()].map(([position, face]) => {
        const isHeld = held.includes(position);
        return (
          <Clickable key={position} onClick={onClick && (() => onClick(position))}>
            <Text {...(isHeld ? STYLE.accent : STYLE.strong)}>
              {fit(`[${face}]${isHeld ? " HELD" : ""}`, PITCH)}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}
