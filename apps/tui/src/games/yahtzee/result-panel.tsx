import type { Game } from "@rattlecup/engine";
import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Standings } from "../../play/standings.tsx";
import { type Cheer, describeEnding } from "../../play/use-cheer.ts";
import { BigText } from "../../ui/big-text.tsx";
import { Celebration } from "../../ui/celebration.tsx";
import { Prose } from "../../ui/prose.tsx";

interface ResultPanelProps {
  readonly game: Game;
  readonly cheer: Cheer | undefined;
  readonly width: number;
  /** More to say about the result, in up to six rows. */
  readonly children?: ReactNode;
}

/** The left of the Yahtzee screen once the game is over. */
export function ResultPanel({ game, cheer, width, children }: ResultPanelProps): ReactElement {
  const inside = width - 4;
  return (
    <Box
      flexDirection="column"
      width={width}
      paddingX={2}
      paddingTop={cheer ? 0 : 2}
      gap={1}
      flexShrink={0}
    >
      {cheer ? (
        <Celebration word={cheer.words.join(" ")} width={inside} />
      ) : (
        <BigText
          text={game.isGivenUp && game.canUndo ? "Given up" : "Game over"}
          {...STYLE.accent}
        />
      )}
      <Prose {...STYLE.strong}>{clip(describeEnding(game, cheer), inside * 2 + 11)}</Prose>
      {game.state.players.length > 1 ? (
        <Standings game={game} width={inside} rows={4} />
      ) : (
        <BigText text={String(game.standings()[0]?.total)} />
      )}
      {children}
    </Box>
  );
}
