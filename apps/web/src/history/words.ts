import type { GameSummary } from "@rattlecup/table/storage/summary";
import { gameTitle } from "@rattlecup/table/words/games";

/** What a stored game is called in a list. */
export function titleOf({ kind, daily }: GameSummary): string {
  return daily ? "Daily game" : gameTitle(kind);
}
