const DAY = 24 * 60 * 60 * 1000;

/** The date of a moment where the player is, as YYYY-MM-DD. */
export function dailyDate(now: number = Date.now()): string {
  return utcDate(now - new Date(now).getTimezoneOffset() * 60_000);
}

/** The date that many days later, or with a negative number earlier. */
export function dateAfter(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY);
}

/** How many days the second date is after the first. */
export function daysBetween(first: string, second: string): number {
  return (Date.parse(second) - Date.parse(first)) / DAY;
}

/** The date of a moment in UTC, as YYYY-MM-DD. */
export function utcDate(time: number): string {
  return new Date(time).toJSON()?.slice(0, 10) ?? "";
}
