import type { Player, Standing } from "@rattlecup/engine";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../ui/fit.ts";
import { STYLE } from "../ui/theme.ts";

const COLUMN_GAP = 3;

/** A player's name, with how well they play if they are a computer. */
function nameWithLevel({ name, bot }: Player): string {
  return bot ? `${name} (${bot})` : name;
}

interface StandingsProps {
  readonly standings: readonly Standing[];
  readonly players: readonly Player[];
  /** Whose turn it is. Without it the game is over, and places are shown. */
  readonly turn?: number;
  readonly width: number;
  /** More players than this go on in a second column. */
  readonly rows: number;
}

/** Everyone's total: in playing order during a game, and best first after it. */
export function Standings({ standings, players, turn, width, rows }: StandingsProps): ReactElement {
  const isOver = turn === undefined;
  const ordered = isOver ? standings : standings.toSorted((a, b) => a.player - b.player);
  const split = ordered.length > rows ? Math.ceil(ordered.length / 2) : ordered.length;
  const columns = [ordered.slice(0, split), ordered.slice(split)].filter(({ length }) => length);
  const columnWidth = columns.length > 1 ? Math.floor((width - COLUMN_GAP) / 2) : width;
  const spoken = standings.map(({ name, total }) => `${name} ${total}`).join(", ");
  return (
    <Box gap={COLUMN_GAP} flexShrink={0} aria-label={`Totals: ${spoken}.`}>
      {columns.map((column) => (
        <Box key={column[0]?.player} flexDirection="column">
          {column.map(({ player, name, total, place }) => {
            const isMarked = isOver ? place === 1 : player === turn;
            const mark = isOver ? `${place}.` : isMarked ? "▸" : " ";
            const label = `${mark} ${nameWithLevel(players[player] ?? { name })}`;
            return (
              <Text key={player} {...(isMarked && STYLE.accent)}>
                {fit(label, columnWidth - 5) + fit(total, 5, "right")}
              </Text>
            );
          })}
        </Box>
      ))}
    </Box>
  );
}
