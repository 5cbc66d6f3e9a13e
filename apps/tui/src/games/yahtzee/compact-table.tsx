import type { MatchView } from "@rattlecup/client/match";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { type Cheer, describeEnding } from "../../play/use-cheer.ts";
import { Prose } from "../../ui/prose.tsx";
import { useViewport } from "../../ui/viewport.ts";
import { FoldedCard } from "./folded-card.tsx";
import type { ScoreCardProps } from "./score-card.tsx";
import { describeRollsLeft, HeldDice } from "./turn-panel.tsx";

const MOST_COLUMNS = 64;

interface CompactTableProps
  extends Pick<ScoreCardProps, "variant" | "columns" | "cursor" | "onClick"> {
  readonly view: MatchView<VariantGame>;
  readonly cheer: Cheer | undefined;
  readonly afterword: ReactNode;
}

/** Yahtzee in a narrow pane: the dice, or at last the result, over one player's folded card. */
export function CompactTable(props: CompactTableProps): ReactElement {
  const { view, cheer, afterword, columns, ...card } = props;
  const { game } = view;
  const width = Math.min(useViewport().columns, MOST_COLUMNS);
  const column = columns.find(({ isActive }) => isActive);
  return (
    <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
      <Box width={width} height={6} paddingLeft={1} gap={1} alignItems="center" flexShrink={0}>
        {game.isOver ? (
          <Box flexDirection="column">
            <Prose {...STYLE.accent}>{clip(describeEnding(game, cheer), 2 * width)}</Prose>
            {afterword}
          </Box>
        ) : (
          <>
            <HeldDice view={view} size="small" />
            <Text {...STYLE.quiet}>
              {describeRollsLeft(game.state.rollsLeft, card.variant).replace(" left", "\nleft")}
            </Text>
          </>
        )}
      </Box>
      {column && <FoldedCard column={column} width={width} {...card} />}
    </Box>
  );
}
