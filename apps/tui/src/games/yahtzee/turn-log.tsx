import { roundOfTurn } from "@rattlecup/client/games/yahtzee";
import { boxName } from "@rattlecup/client/variants";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { type ReactElement, useMemo } from "react";
import stringWidth from "string-width";
import { fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { shortNames } from "../../ui/short-names.ts";

const BOX_WIDTH = 16;

interface TurnLogProps {
  readonly game: VariantGame;
  readonly width: number;
  readonly rows: number;
}

/** The latest turns, newest first, in as many rows as it is given. */
export function TurnLog({ game, width, rows }: TurnLogProps): ReactElement {
  const lines = useMemo(() => linesOf(game, width - BOX_WIDTH - 16), [game, width]);
  const [latest = "No box has been filled yet.", ...earlier] = lines.toReversed();
  return (
    <Box flexDirection="column" paddingX={1} aria-hidden>
      <Text {...STYLE.quiet}>{"Latest turns ".padEnd(width - 2, "─")}</Text>
      <Text {...(lines.length === 0 && STYLE.quiet)}>{latest}</Text>
      <Text {...STYLE.quiet}>{earlier.slice(0, rows - 2).join("\n")}</Text>
    </Box>
  );
}

function linesOf(game: VariantGame, room: number): string[] {
  const { players, cards, variant } = game.state;
  const nameWidth = Math.min(room, Math.max(...players.map(({ name }) => stringWidth(name) + 2)));
  const names = shortNames(players, nameWidth);
  const entries = game.entries();
  const undone = new Set(entries.flatMap(({ move }) => (move.type === "undo" ? move.entry : [])));
  const turns = entries.flatMap(({ player = 0, move }, index) =>
    move.type === "score" && !undone.has(index) ? { player, category: move.category } : [],
  );
  return turns.map(({ player, category }, turn) => {
    const round = `Round ${fit(roundOfTurn(game, turn), 3)}`;
    const points = fit(cards[player]?.boxes[category] ?? 0, 4, "right");
    const name = fit(names[player] ?? "", nameWidth);
    return `${round}${name} ${fit(boxName(variant, category), BOX_WIDTH - 1)} ${points}`;
  });
}
