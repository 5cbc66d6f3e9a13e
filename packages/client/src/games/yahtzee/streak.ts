import { countedGames } from "../../storage/history.ts";
import type { GameSummary } from "../../storage/summary.ts";

const DAY = 24 * 60 * 60 * 1000;

/** The date of a moment where the player is, as YYYY-MM-DD. */
export function dailyDate(now: number = Date.now()): string {
  return utcDate(now - new Date(now).getTimezoneOffset() * 60_000);
}

/** The date that many days later, or with a negative number earlier. */
export function dateAfter(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY);
}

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

function utcDate(time: number): string {
  return new Date(time).toJSON()?.slice(0, 10) ?? "";
}
