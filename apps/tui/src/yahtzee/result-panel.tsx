import { describeResult } from "@rattlecup/client/games";
import type { Game } from "@rattlecup/engine";
import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { Standings } from "../game/standings.tsx";
import { BigText } from "../ui/big-text.tsx";
import { clip } from "../ui/fit.ts";
import { Prose } from "../ui/prose.tsx";
import { STYLE } from "../ui/theme.ts";
import { PANEL_WIDTH } from "./turn-panel.tsx";

const WIDTH = PANEL_WIDTH - 4;

interface ResultPanelProps {
  readonly game: Game;
  /** More to say about the result, in up to six rows. */
  readonly children?: ReactNode;
}

/** The left of the Yahtzee screen once the game is over. */
export function ResultPanel({ game, children }: ResultPanelProps): ReactElement {
  const { players } = game.header.config;
  const standings = game.standings();
  return (
    <Box flexDirection="column" width={PANEL_WIDTH} paddingX={2} paddingTop={2} gap={1}>
      <BigText text="Game over" {...STYLE.accent} />
      <Prose {...STYLE.strong}>Game over. {clip(describeResult(game), WIDTH * 2)}</Prose>
      {players.length > 1 ? (
        <Standings standings={standings} players={players} width={WIDTH} rows={4} />
      ) : (
        <BigText text={String(standings[0]?.total)} />
      )}
      {children}
    </Box>
  );
}
