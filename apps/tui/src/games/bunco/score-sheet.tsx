import { BY_STAND_IN, STAND_IN_MARK } from "@rattlecup/client/games";
import { type BuncoGame, type BuncoSheet, ROUNDS } from "@rattlecup/engine/bunco";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";
import { shortNames } from "../../ui/short-names.ts";

const ROUND_NUMBERS = Array.from({ length: ROUNDS }, (_, index) => index + 1);
const SUMS = ["Buncos", "Minis", "Total"];
/** With fewer columns than this, the Buncos and minis are left out. */
const FULL_WIDTH = 78;

interface ScoreSheetProps {
  readonly game: BuncoGame;
  /** Each player's rounds that a stand-in played. */
  readonly stoodIn: readonly (readonly number[])[];
  readonly width: number;
  /** Whether to leave an empty row between the players. */
  readonly isAiry: boolean;
}

/** Everyone's points round by round, with the player to roll, or the winners, picked out. */
export function ScoreSheet({ game, stoodIn, width, isAiry }: ScoreSheetProps): ReactElement {
  const { players, sheets, player: turn } = game.state;
  const { isOver } = game;
  const room = width - cellsOf(width, ROUND_NUMBERS, SUMS).length - 4;
  const marked = isOver ? game.winners().map(({ player }) => player) : [turn];
  const totals = game.standings().map(({ name, total }) => `${name} ${total}`);
  const notes = players.flatMap(({ name }, player) =>
    stoodIn[player]?.length
      ? ` Rounds played ${BY_STAND_IN} for ${name}: ${stoodIn[player].join(", ")}.`
      : [],
  );
  const corner = notes.length > 0 ? `  ${STAND_IN_MARK} ${BY_STAND_IN}` : "  Round";
  return (
    <Paper
      alignSelf="center"
      gap={Number(isAiry)}
      aria-label={`Totals: ${totals.join(", ")}.${notes.join("")}`}
    >
      <Box backgroundColor={COLOR.band}>
        <Text {...STYLE.ink}>{row(width, corner, ROUND_NUMBERS, SUMS)}</Text>
      </Box>
      {[...sheets.entries()].map(([player, sheet]) => {
        const isMarked = marked.includes(player);
        const mark = isMarked ? (isOver ? "★" : "▸") : " ";
        const kind = players[player]?.bot ? " (computer)" : "";
        const name = shortNames(players, room - kind.length)[player];
        return (
          <Box key={player} backgroundColor={isMarked ? COLOR.chosen : undefined}>
            <Text {...(isMarked ? STYLE.chosen : STYLE.ink)}>
              {sheetRow(width, `${mark} ${name}${kind}`, sheet, stoodIn[player])}
            </Text>
          </Box>
        );
      })}
    </Paper>
  );
}

function sheetRow(
  width: number,
  label: string,
  sheet: BuncoSheet,
  stoodIn: readonly number[] = [],
): string {
  const rounds = ROUND_NUMBERS.map(
    (round) => `${stoodIn.includes(round) ? STAND_IN_MARK : ""}${sheet.rounds[round - 1] ?? "·"}`,
  );
  return row(width, label, rounds, [sheet.buncos || "·", sheet.miniBuncos || "·", sheet.total]);
}

type Cells = readonly (string | number)[];

function row(width: number, label: string, rounds: Cells, sums: Cells): string {
  const cells = cellsOf(width, rounds, sums);
  return fit(label, width - 2 - cells.length) + cells;
}

function cellsOf(width: number, rounds: Cells, sums: Cells): string {
  const cell = Math.max(5, Math.floor(width / 15));
  return [
    ...rounds.map((points) => fit(points, cell, "right")),
    " ",
    ...sums.slice(width < FULL_WIDTH ? -1 : 0).map((sum) => fit(sum, cell + 2, "right")),
    " ",
  ].join("");
}
