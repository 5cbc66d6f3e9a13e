import type { RollInRound } from "@rattlecup/client/games/bunco";
import { buncoDice } from "@rattlecup/client/games/bunco";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { BigText } from "../../ui/big-text.tsx";
import { Dice, type DieSize } from "../../ui/dice.tsx";
import { useTumble } from "../../ui/motion.ts";

/** The room on each side of the three dice. */
export const SIDE_WIDTH = 25;

const IN_THE_CUP = [0, 0, 0];

interface FeltProps {
  /** The latest roll, if there has been one. The dice that scored are gold. */
  readonly roll: RollInRound | undefined;
  readonly left: ReactNode;
  readonly right: ReactNode;
  readonly size?: DieSize;
  readonly sideWidth?: number;
}

/** Three dice in the middle, with something on each side. It is as high as they are. */
export function Felt({ roll, left, right, size, sideWidth = SIDE_WIDTH }: FeltProps): ReactElement {
  const landed = roll?.dice ?? IN_THE_CUP;
  const faces = useTumble(landed);
  const hasLanded = faces.every((face, position) => face === landed[position]);
  const dice = buncoDice(roll).map(({ position, hasScored }) => ({
    face: (roll && faces[position]) ?? 0,
    isMarked: hasLanded && hasScored,
  }));
  return (
    <Box justifyContent="center" flexShrink={0}>
      <Side width={sideWidth}>{left}</Side>
      <Dice dice={dice} size={size} />
      <Side width={sideWidth}>{right}</Side>
    </Box>
  );
}

function Side({
  width,
  children,
}: {
  readonly width: number;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Box width={width} flexDirection="column" alignItems="center" justifyContent="center">
      {children}
    </Box>
  );
}

interface FigureProps {
  readonly label: string;
  readonly value: number;
}

/** A large number under its label. */
export function Figure({ label, value }: FigureProps): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" aria-label={`${label}: ${value}.`}>
      <Text {...STYLE.quiet}>{label}</Text>
      <BigText text={String(value)} />
    </Box>
  );
}
