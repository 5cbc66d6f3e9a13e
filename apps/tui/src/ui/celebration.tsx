import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOR } from "../platform/terminal/theme.ts";
import { BigText } from "./big-text.tsx";
import { useCountdown } from "./motion.ts";

const FRAMES = 12;
const FRAME_MILLISECONDS = 130;
const SPECKS = "*·+•°";
const COLORS = ["gold", "ivory", "coral", "mist"] as const;
const SPACING = 4;

interface CelebrationProps {
  readonly word: string;
  readonly width: number;
}

/** A word in large letters between two rows of confetti, which settles. It is five rows high. */
export function Celebration({ word, width }: CelebrationProps): ReactElement {
  const frame = useCountdown(word, FRAMES, FRAME_MILLISECONDS);
  return (
    <Box flexDirection="column" alignItems="center" width={width} flexShrink={0} aria-label={word}>
      <Confetti width={width} seed={frame} />
      <BigText text={word} color={frame % 4 < 2 ? COLOR.gold : COLOR.ivory} />
      <Confetti width={width} seed={frame + FRAMES + 1} />
    </Box>
  );
}

function Confetti({
  width,
  seed,
}: {
  readonly width: number;
  readonly seed: number;
}): ReactElement {
  const places = Array.from({ length: Math.floor(width / SPACING) }, (_, place) => place);
  return (
    <Text>
      {places.map((place) => {
        const scatter = ((place + 3) * (place + seed + 5) * 7919) % 61;
        const speck = SPECKS.charAt(scatter % SPECKS.length).padStart(1 + (scatter % 3));
        return (
          <Text key={place} color={COLOR[COLORS[scatter % COLORS.length] ?? "gold"]}>
            {speck.padEnd(SPACING)}
          </Text>
        );
      })}
    </Text>
  );
}
