import type { Game } from "@rattlecup/engine";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { shortNamesWithLevels } from "../ui/short-names.ts";

const NAME_WIDTH = 14;

interface RaceProps {
  readonly game: Game;
  /** The total that fills a bar, until someone has more. */
  readonly goal: number;
  readonly width: number;
  readonly rows: number;
}

/** Everyone's total as a bar, the leader first. Screen readers skip it. */
export function Race({ game, goal, width, rows }: RaceProps): ReactElement {
  const standings = game.standings();
  const longest = width - NAME_WIDTH - 8;
  const most = Math.max(goal, ...standings.map(({ total }) => total));
  const names = shortNamesWithLevels(game.state.players, NAME_WIDTH);
  const gap = Number(rows > 2 * standings.length);
  return (
    <Box flexDirection="column" paddingX={1} paddingTop={1} gap={gap} aria-hidden>
      {standings.slice(0, rows - 1).map(({ player, total, place }) => {
        const filled = Math.round((total / most) * longest);
        return (
          <Text key={player}>
            {`${fit(names[player] ?? "", NAME_WIDTH)}${fit(total, 5, "right")} `}
            <Text {...(place === 1 ? STYLE.accent : STYLE.quiet)}>{"▇".repeat(filled)}</Text>
            <Text {...STYLE.quiet}>{"·".repeat(longest - filled)}</Text>
          </Text>
        );
      })}
    </Box>
  );
}
