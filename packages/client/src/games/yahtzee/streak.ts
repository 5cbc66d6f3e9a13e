import { countedGames } from "../../storage/history.ts";
import type { GameSummary } from "../../storage/summary.ts";
import { dailyDate, dateAfter, utcDate } from "../../text/dates.ts";

/** How many daily games were finished on the days in a row up to `date`, whose own may be to come. */
export function dailyStreak(summaries: readonly GameSummary[], date: string): number {
  const games = countedGames(summaries.filter(({ daily }) => daily)).map(daysOf);
  const played = new Set(games.flat());
  const run = new Set<string>();
  const extend = (from: string, step: number): void => {
    for (let day = from; played.has(day); day = dateAfter(day, step)) run.add(day);
  };
  extend(dateAfter(date, -1), -1);
  extend(date, 1);
  return games.filter((days) => days.some((day) => run.has(day))).length;
}

/**
 * The days that a daily game stands for. The first release dealt the game of the UTC date, which may be a
 * day off the player's own. Such a game stands for both, so that no streak breaks.
 */
function daysOf({ daily = "", startedAt }: GameSummary): string[] {
  return daily === utcDate(startedAt) ? [daily, dailyDate(startedAt)] : [daily];
}
