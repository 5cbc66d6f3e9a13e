import { gameTitle } from "@rattlecup/client/games";
import type { GameSummary } from "@rattlecup/client/storage";

/** What a stored game is called in a list. */
export function titleOf({ kind, daily }: GameSummary): string {
  return daily ? "Daily game" : gameTitle(kind);
}

/** What was special about a game, such as hints or real dice. */
export function marksOf({ hinted, dice }: GameSummary): string[] {
  const marks = [hinted && "Hints", dice === "real" && "Real dice", dice === "fair" && "Online"];
  return marks.filter((mark) => mark !== false);
}

const DAYS = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** The day of a moment, in the player's time zone. */
export function dayOf(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? "" : DAYS.format(time);
}
