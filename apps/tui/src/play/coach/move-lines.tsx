import type { MoveWords } from "@rattlecup/client/games/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";
import { Prose } from "../../ui/prose.tsx";

interface MoveLinesProps {
  readonly lines: readonly MoveWords[];
  /** The paper's width, with its edge. At 49, a move takes up to three rows. */
  readonly width: number;
}

/** Some moves on paper, each over its reason. */
export function MoveLines({ lines, width }: MoveLinesProps): ReactElement {
  const spoken = lines.map(({ move, verdict, reason }) => `${move}: ${verdict}. ${reason}`);
  return (
    <Paper width={width} paddingLeft={1} aria-label={spoken.join(" ")}>
      {lines.map((line) => (
        <Box key={line.move} flexDirection="column" flexShrink={0}>
          <Text {...(line.isBest ? STYLE.pen : STYLE.heading)}>{rowOf(line, width - 4)}</Text>
          <Prose {...STYLE.pencil}>{line.reason}</Prose>
        </Box>
      ))}
    </Paper>
  );
}

/** A long move costs its verdict the word "points". */
function rowOf({ move, verdict }: MoveWords, width: number): string {
  const short = move.length + verdict.length < width ? verdict : verdict.replace(" points", "");
  return `${fit(move, width - short.length - 1)} ${short}`;
}
