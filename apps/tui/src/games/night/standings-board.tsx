import { isPerson } from "@rattlecup/client/games/night";
import { type NightGame, type NightStanding, nightStandings } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import { type ReactElement, useMemo } from "react";
import { fit } from "../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../platform/terminal/theme.ts";
import { Paper } from "../../ui/paper.tsx";
import { type NightLayout, SHEET_MARGIN } from "./layout.ts";

/** From this width on, a column has room for losses and Buncos as well as wins. */
const FULL_COLUMN = 28;

interface StandingsBoardProps extends Required<Pick<NightLayout, "board" | "rows">> {
  readonly game: NightGame;
}

/** Whether to pick someone out: a leader or, among computers, a person. */
export function isHighlighted(
  { state }: NightGame,
  { place, wins, player }: NightStanding,
): boolean {
  return state.realDice ? place === 1 && wins > 0 : isPerson(state, player);
}

/** The standings, kept in view beside any page. Screen readers have the Standings page. */
export function StandingsBoard({ game, board, rows }: StandingsBoardProps): ReactElement {
  const { columns, columnWidth } = board;
  const all = useMemo(() => nightStandings(game), [game]);
  const height = Math.min(rows - SHEET_MARGIN, Math.ceil(all.length / columns));
  const shown = all.slice(0, columns * height);
  const line = (place: string | number, name: string, ...figures: (string | number)[]): string => {
    const kept = figures.slice(0, columnWidth < FULL_COLUMN ? 1 : undefined);
    const cells = `${kept.map((figure) => fit(figure, 3, "right")).join("")} `;
    return `${fit(place, 3, "right")} ${fit(name, columnWidth - 4 - cells.length)}${cells}`;
  };
  const title = shown.length < all.length ? `Top ${shown.length}` : "Standings";
  const starts = Array.from({ length: columns }, (_, column) => column * height);
  return (
    <Paper flexDirection="row" alignSelf="flex-start" aria-hidden>
      {starts.map((start) => (
        <Box key={start} flexDirection="column">
          <Text {...STYLE.ink} backgroundColor={COLOR.band}>
            {line("", start === 0 ? title : "", "W", "L", "★")}
          </Text>
          {shown.slice(start, start + height).map((standing) => {
            const { player, place, name, wins, losses, buncos } = standing;
            const isMarked = isHighlighted(game, standing);
            return (
              <Text
                key={player}
                {...(isMarked ? STYLE.chosen : STYLE.ink)}
                backgroundColor={isMarked ? COLOR.chosen : undefined}
              >
                {line(place, name, wins, losses, buncos || "·")}
              </Text>
            );
          })}
        </Box>
      ))}
    </Paper>
  );
}
