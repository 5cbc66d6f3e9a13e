import {
  type DailyResult,
  dailyResult,
  describeDailyResult,
  describeStreak,
} from "@rattlecup/client/games/yahtzee";
import { type Answer, useAnswer } from "@rattlecup/client/react";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { Text } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Prose } from "../../../ui/prose.tsx";
import { useShell } from "../../../ui/shell.ts";

/** How a daily game compares with the expert's. There is no answer for any other game. */
export function useDailyResult(game: VariantGame): Answer<DailyResult> {
  const { coach, store } = useShell();
  const finished = game.isOver && !game.isGivenUp && game.header.meta.daily ? game : undefined;
  return useAnswer(finished, async (game) =>
    dailyResult(coach, game, (await store.list()).summaries),
  );
}

/** The expert's score and the streak, for the game-over screen. */
export function DailyVerdict({ value, problem }: Answer<DailyResult>): ReactElement {
  if (!value) return <Text {...STYLE.quiet}>{problem ?? "The expert is playing these dice…"}</Text>;
  return (
    <Prose>
      {describeDailyResult(value)} <Text {...STYLE.accent}>{describeStreak(value.streak)}.</Text>
    </Prose>
  );
}
