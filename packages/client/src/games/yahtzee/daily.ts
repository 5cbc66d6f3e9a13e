import { seededDice } from "@rattlecup/engine";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { Coach } from "../../coach/coach.ts";
import { newGame } from "../../match/new-game.ts";
import { type GameSummary, summarize } from "../../storage/summary.ts";
import { dateAfter } from "../../text/dates.ts";
import { count } from "../../text/words.ts";
import { DEFAULT_NAME } from "../default-name.ts";
import { dailyStreak } from "./streak.ts";

/** A finished daily game, beside the expert's on the same dice. */
export interface DailyResult {
  readonly date: string;
  readonly total: number;
  readonly expert: number;
  readonly streak: number;
}

/** The id of a date's game, and its seed. Being fixed, it lets the game be played only once. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

/** A date's game before its first roll. Look in the store for {@link dailyId} first. */
export function newDailyGame(date: string, name: string = DEFAULT_NAME): VariantGame {
  const id = dailyId(date);
  return newGame(
    "yahtzee",
    { players: [name] },
    { dice: seededDice(id), meta: { id, daily: date } },
  );
}

/** What the expert scores on a date's dice. */
async function expertScore(coach: Coach, date: string): Promise<number> {
  let game = newDailyGame(date);
  while (!game.isOver) game = game.after(await coach.botMove(game.state, "expert"));
  return totalOf(game);
}

/** What to tell someone before they play a date's game. */
export interface DailyStanding {
  readonly streak: number;
  /** The game of the day before, if they began it and have not finished. */
  readonly leftOver?: GameSummary;
}

/** How the player stands on a date. */
export function dailyStanding(summaries: readonly GameSummary[], date: string): DailyStanding {
  const before = dailyId(dateAfter(date, -1));
  const leftOver = summaries.find(
    ({ id, isOver, length }) => id === before && !isOver && length > 0,
  );
  return { streak: dailyStreak(summaries, date), leftOver };
}

/** The result of a finished daily game. The summaries need not include it yet. */
export async function dailyResult(
  coach: Coach,
  game: VariantGame,
  summaries: readonly GameSummary[],
): Promise<DailyResult> {
  const date = game.header.meta.daily;
  if (date === undefined) throw new TypeError("This is not a daily game.");
  const streak = dailyStreak([...summaries, summarize(game)], date);
  return { date, total: totalOf(game), expert: await expertScore(coach, date), streak };
}

/** "The expert scored 254 on the same dice: you are 23 points behind." */
export function describeDailyResult({ total, expert }: DailyResult): string {
  const gap = count(Math.abs(total - expert), "point");
  const outcome =
    total === expert ? "a tie" : `you are ${gap} ${total > expert ? "ahead" : "behind"}`;
  return `The expert scored ${expert} on the same dice: ${outcome}.`;
}

/** "3-day streak" */
export function describeStreak(streak: number): string {
  return `${streak}-day streak`;
}

/** A line to share. It gives away no die and no box. */
export function shareLine({ date, total, expert, streak }: DailyResult): string {
  const gap = `${Math.abs(total - expert)} ${total > expert ? "ahead of" : "behind"}`;
  const parts = [`${total} points`, `${total === expert ? "level with" : gap} the expert`];
  if (streak > 1) parts.push(describeStreak(streak));
  return `🎲 Rattlecup daily ${date}: ${parts.join(", ")}`;
}

function totalOf(game: VariantGame): number {
  return game.standings()[0]?.total ?? 0;
}
