import { percent, winStory } from "@rattlecup/client/coach";
import { useAnswer } from "@rattlecup/client/react";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { fit } from "../../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../../platform/terminal/theme.ts";
import { Chart } from "../../../ui/chart.tsx";
import { Prose } from "../../../ui/prose.tsx";
import { useShell } from "../../../ui/shell.ts";
import { shortNamesWithLevels } from "../../../ui/short-names.ts";
import { useViewport } from "../../../ui/viewport.ts";

const NAME_WIDTH = 15;
/** The rows of the sentence, the marker and the gaps. */
const OTHER_ROWS = 4;

/** A chart for each player of their chance of winning after every turn, and the turning point. */
export function WinChart({ game }: { readonly game: VariantGame }): ReactElement {
  const { coach } = useShell();
  const viewport = useViewport();
  const { value: story, problem } = useAnswer(game, async (game) =>
    winStory(game, await coach.winChancesByTurn(game)),
  );
  if (!story)
    return <Text {...STYLE.quiet}>{`\n  ${problem ?? "The coach is working it out…"}`}</Text>;

  const { chances, turningPoint, sentence } = story;
  const names = shortNamesWithLevels(game.state.players, NAME_WIDTH - 1);
  const [steps, room] = [chances[0]?.length ?? 1, viewport.columns - NAME_WIDTH - 4];
  // With more turns than columns, each column shows the turn that is nearest to it.
  const width = steps > room ? room : room - (room % steps);
  const stepAt = (column: number): number =>
    steps > room
      ? Math.round((column * (steps - 1)) / (room - 1))
      : Math.floor((column * steps) / width);
  const shown = Array.from({ length: width }, (_, column) => stepAt(column));
  const pitch = Math.floor((viewport.rows - OTHER_ROWS) / names.length);
  const gap = Number(pitch > 2);
  const marker = shown.findIndex((step) => step >= turningPoint);
  return (
    <Box flexDirection="column" paddingX={2}>
      <Box minHeight={3} alignItems="center">
        <Prose {...STYLE.strong}>{sentence}</Prose>
      </Box>
      {chances.map((own, player) => (
        <Box
          key={names[player]}
          marginTop={player > 0 ? gap : 0}
          aria-label={`${names[player]}, turn by turn: ${own.map(percent).join(", ")}.`}
        >
          <Box flexDirection="column" justifyContent="flex-end">
            {pitch - gap > 2 && (
              <Box flexGrow={1}>
                <Text {...STYLE.quiet}>{fit("100% ", NAME_WIDTH, "right")}</Text>
              </Box>
            )}
            <Text>{fit(names[player] ?? "", NAME_WIDTH)}</Text>
          </Box>
          <Chart
            values={shown.map((step) => own[step] ?? 0)}
            range={[0, 1]}
            rows={pitch - gap}
            color={own.at(-1) ? COLOR.gold : COLOR.mist}
          />
        </Box>
      ))}
      <Text {...STYLE.accent} aria-hidden>
        {fit("", NAME_WIDTH)}
        {marker > 16
          ? fit("turning point ▲", marker + 1, "right")
          : `${" ".repeat(marker)}▲ turning point`}
      </Text>
    </Box>
  );
}
