import type { MoveWords } from "@rattlecup/client/games/yahtzee";
import { Box } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";
import { Prose } from "../../ui/prose.tsx";

/** The columns of the paper's edge and its margin. */
const MARGINS = 3;

interface MoveLinesProps {
  readonly lines: readonly MoveWords[];
  /** The paper's width, with its edge. */
  readonly width: number;
}

/** Some moves on paper, each over its reason. */
export function MoveLines({ lines, width }: MoveLinesProps): ReactElement {
  const spoken = lines.map(({ move, verdict, reason }) => `${move}: ${verdict}. ${reason}`);
  return (
    <Paper width={width} paddingLeft={1} aria-label={spoken.join(" ")}>
      {lines.map((line) => (
        <Box key={line.move} flexDirection="column" flexShrink={0}>
          <Prose {...(line.isBest ? STYLE.pen : STYLE.heading)}>{headingOf(line, width)}</Prose>
          {line.reason && <Prose {...STYLE.pencil}>{line.reason}</Prose>}
        </Box>
      ))}
    </Paper>
  );
}

/** The rows that {@link MoveLines} takes, with its edges. */
export function heightOf({ lines, width }: MoveLinesProps): number {
  const texts = lines.flatMap((line) => [headingOf(line, width), line.reason]).filter(Boolean);
  const wrapped = wrapAnsi(texts.join("\n"), width - MARGINS, { trim: false, hard: true });
  return wrapped.split("\n").length + 2;
}

/** A long move costs its verdict the word "points" or, if that is not enough, a row of its own. */
function headingOf({ move, verdict }: MoveWords, paperWidth: number): string {
  const width = paperWidth - MARGINS - 1;
  const room = width - stringWidth(move);
  const short = [verdict, verdict.replace(" points", "")].find(({ length }) => length < room);
  return short ? move + short.padStart(room) : `${move}\n${fit(verdict, width, "right")}`;
}
