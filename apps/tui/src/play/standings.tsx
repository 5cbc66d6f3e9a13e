import { levelOf } from "@rattlecup/client/games";
import type { LatestTurn } from "@rattlecup/client/games/yahtzee";
import type { Game, Player } from "@rattlecup/engine";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip, fit } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { shortNames } from "../ui/short-names.ts";

const COLUMN_GAP = 3;

/** The room for the longest turn: "40 in Large Straight". */
const TURN_WIDTH = 21;
/** The columns of a row besides its name: the mark or the place, and the total. */
const MARGINS = 8;

/** A player's name in so many columns, with how well they play if they are a computer. */
export function withLevel(player: Player, width: number): string {
  return clip(player.name, width - levelOf(player).length) + levelOf(player);
}

interface StandingsProps {
  readonly game: Game;
  /** Whose turn it is, if anyone's. */
  readonly turn?: number;
  readonly width: number;
  /** More players than this go on in a second column. */
  readonly rows: number;
  /** The boxes filled last, to be shown beside the names. They need a single column. */
  readonly latest?: readonly LatestTurn[];
}

/** Everyone's total: in playing order during a game, and best first after it. */
export function Standings({ game, turn, width, rows, latest }: StandingsProps): ReactElement {
  const { players } = game.state;
  const standings = game.standings();
  // A game that was given up has no places.
  const hasPlaces = game.isOver && !game.isGivenUp;
  const ordered = hasPlaces ? standings : standings.toSorted((a, b) => a.player - b.player);
  const split = ordered.length > rows ? Math.ceil(ordered.length / 2) : ordered.length;
  const columns = [ordered.slice(0, split), ordered.slice(split)].filter(({ length }) => length);
  const columnWidth = columns.length > 1 ? Math.floor((width - COLUMN_GAP) / 2) : width;
  const spoken = standings
    .map(({ player, name, total }) => `${name}${levelOf(players[player] ?? {})} ${total}`)
    .join(", ");
  const spokenTurns = latest?.map(({ name, words }) => `\nLatest turn of ${name}: ${words}.`) ?? [];
  const turnWidth = latest ? TURN_WIDTH : 0;
  const room = columnWidth - turnWidth - MARGINS;
  // A computer's name makes room for its level, and must still differ from the others.
  const nameOf = (player: number): string => {
    const level = levelOf(players[player] ?? {});
    return `${shortNames(players, room - level.length)[player]}${level}`;
  };
  return (
    <Box gap={COLUMN_GAP} flexShrink={0} aria-label={`Totals: ${spoken}.${spokenTurns.join("")}`}>
      {columns.map((column) => (
        <Box key={column[0]?.player} flexDirection="column">
          {column.map(({ player, total, place }) => {
            const isMarked = hasPlaces ? place === 1 : player === turn;
            const mark = hasPlaces ? `${place}.` : isMarked ? "▸" : " ";
            const words = latest?.find((one) => one.player === player)?.words ?? "";
            return (
              <Text key={player} {...(isMarked && STYLE.accent)}>
                {fit(`${mark} ${nameOf(player)}`, columnWidth - turnWidth - 5)}
                {fit(clip(words, turnWidth - 1), turnWidth) + fit(total, 5, "right")}
              </Text>
            );
          })}
        </Box>
      ))}
    </Box>
  );
}
