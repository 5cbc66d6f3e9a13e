import { faultsOf } from "@rattlecup/client/games/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Paper } from "../../../ui/paper.tsx";

const COLUMNS = 4;
const COLUMN_WIDTH = 18;

interface NameListProps {
  readonly names: readonly string[];
  readonly rows: number;
}

/** The names so far, four to a row. If there are too many, the latest are in view. */
export function NameList({ names, rows }: NameListProps): ReactElement {
  const faults = faultsOf(names.map((name) => ({ name, isHere: true })));
  const first = Math.max(0, Math.ceil(names.length / COLUMNS) - rows) * COLUMNS;
  return (
    <Paper width={COLUMNS * COLUMN_WIDTH + 4} height={rows + 2} paddingX={1} aria-hidden>
      <Box flexWrap="wrap">
        {[...names.entries()].slice(first).map(([index, name]) => (
          <Box key={index} width={COLUMN_WIDTH}>
            {faults[index] ? (
              <Text {...STYLE.pen}>{fit(`! ${name}`, COLUMN_WIDTH - 1)}</Text>
            ) : (
              <Text {...STYLE.ink}>{fit(name, COLUMN_WIDTH - 1)}</Text>
            )}
          </Box>
        ))}
      </Box>
    </Paper>
  );
}
