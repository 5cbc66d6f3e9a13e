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
  readonly width: number;
  /** Whether to leave an empty row between the players. */
  readonly isAiry: boolean;
}

/** Everyone's points round by round, with the player to roll, or the winners, picked out. */
export function ScoreSheet({ game, width, isAiry }: ScoreSheetProps): ReactElement {
  const { players, sheets, player: turn } = game.state;
  const { isOver } = game;
  const room = width - cellsOf(width, ROUND_NUMBERS, SUMS).length - 4;
  const marked = isOver ? game.winners().map(({ player }) => player) : [turn];
  const totals = game.standings().map(({ name, total }) => `${name} ${total}`);
  return (
    <Paper alignSelf="center" gap={Number(isAiry)} aria-label={`Totals: ${totals.join(", ")}.`}>
      <Box backgroundColor={COLOR.band}>
        <Text {...STYLE.ink}>{row(width, "  Round", ROUND_NUMBERS, SUMS)}</Text>
      </Box>
      {[...sheets.entries()].map(([player, sheet]) => {
        const isMarked = marked.includes(player);
        const mark = isMarked ? (isOver ? "★" : "▸") : " ";
        const kind = players[player]?.bot ? " (computer)" : "";
        const name = shortNames(players, room - kind.length)[player];
        return (
          <Box key={player} backgroundColor={isMarked ? COLOR.chosen : undefined}>
            <Text {...(isMarked ? STYLE.chosen : STYLE.ink)}>
              {sheetRow(width, `${mark} ${name}${kind}`, sheet)}
            </Text>
          </Box>
        );
      })}
    </Paper>
  );
}

function sheetRow(width: number, label: string, sheet: BuncoSheet): string {
  const rounds = ROUND_NUMBERS.map((round) => sheet.rounds[round - 1] ?? "·");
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
