import { type BuncoGame, type BuncoSheet, ROUNDS } from "@rattlecup/engine/bunco";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../ui/fit.ts";
import { Paper } from "../ui/paper.tsx";
import { COLOR, STYLE } from "../ui/theme.ts";

const NAME_WIDTH = 23;
const ROUND_WIDTH = 5;
const SUM_WIDTH = 7;
const ROUND_NUMBERS = Array.from({ length: ROUNDS }, (_, index) => index + 1);

/** Everyone's points round by round, with the player to roll, or the winners, picked out. */
export function ScoreSheet({ game }: { readonly game: BuncoGame }): ReactElement {
  const { players, sheets, player: turn, isOver } = game.state;
  const marked = isOver ? game.winners().map(({ player }) => player) : [turn];
  const totals = game.standings().map(({ name, total }) => `${name} ${total}`);
  return (
    <Paper marginX={1} aria-label={`Totals: ${totals.join(", ")}.`}>
      <Box backgroundColor={COLOR.band}>
        <Text {...STYLE.ink}>{row("", "Round", ROUND_NUMBERS, ["Buncos", "Minis", "Total"])}</Text>
      </Box>
      {[...sheets.entries()].map(([player, sheet]) => {
        const isMarked = marked.includes(player);
        const mark = isMarked ? (isOver ? "★" : "▸") : "";
        const { name = "", bot } = players[player] ?? {};
        return (
          <Box key={player} backgroundColor={isMarked ? COLOR.gold : COLOR.paper}>
            <Text {...(isMarked ? STYLE.heading : STYLE.ink)}>
              {sheetRow(mark, bot ? `${name} (computer)` : name, sheet)}
            </Text>
          </Box>
        );
      })}
    </Paper>
  );
}

function sheetRow(mark: string, name: string, sheet: BuncoSheet): string {
  const rounds = ROUND_NUMBERS.map((round) => sheet.rounds[round - 1] ?? "·");
  return row(mark, name, rounds, [sheet.buncos || "·", sheet.miniBuncos || "·", sheet.total]);
}

function row(
  mark: string,
  name: string,
  rounds: readonly (string | number)[],
  sums: readonly (string | number)[],
): string {
  const cells = [
    ...rounds.map((points) => fit(points, ROUND_WIDTH, "right")),
    " ",
    ...sums.map((sum) => fit(sum, SUM_WIDTH, "right")),
  ];
  return `${fit(mark, 2)}${fit(name, NAME_WIDTH - 2)}${cells.join("")}`;
}
