import { dailyDate, dailyStanding, describeStreak } from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { Binding } from "../../../ui/bindings.ts";
import { useShell } from "../../../ui/shell.ts";

/** For a daily game: a line about the streak, and a key for the other day's game that is waiting. */
export function useDailyStanding(
  { header, isOver }: VariantGame,
  open: (date: string) => void,
): { readonly status?: string; readonly key?: Binding } {
  const { store } = useShell();
  const { daily } = header.meta;
  const { value } = useAnswer(daily, async (date) =>
    dailyStanding((await store.list()).summaries, date),
  );
  if (!value) return {};
  const keyFor = (label: string, date: string): Binding => ({
    keys: ["o"],
    label,
    help: `open ${label}'s daily game`,
    run: () => open(date),
  });
  const today = dailyDate();
  if (daily !== today) return { key: isOver ? keyFor("today", today) : undefined };

  const yesterday = value.leftOver?.daily;
  const streak = value.streak > 0 ? `${describeStreak(value.streak)} so far.` : "";
  const offer = yesterday ? "Yesterday's game is unfinished: press o." : "";
  const status = `${streak} ${offer}`.trim() || "Finish today's game to start a streak.";
  return {
    status: isOver ? undefined : status,
    key: yesterday ? { ...keyFor("yesterday", yesterday), isIdle: !isOver } : undefined,
  };
}
