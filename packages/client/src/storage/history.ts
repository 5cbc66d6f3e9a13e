import type { GameKind } from "@rattlecup/engine";
import type { GameSummary } from "./summary.ts";

/** One person's result in one finished game. */
export interface Result {
  readonly summary: GameSummary;
  readonly name: string;
  readonly total: number;
  readonly lost?: number;
}

/** How many results there are, with their best and their average. */
export interface ScoreStats {
  readonly games: number;
  readonly best: number;
  readonly average: number;
}

/** The finished games, newest first. */
export function finishedGames(summaries: readonly GameSummary[]): GameSummary[] {
  return summaries.filter(({ isOver }) => isOver).sort((a, b) => b.startedAt - a.startedAt);
}

/** The unfinished games, with the one last played first. */
export function unfinishedGames(summaries: readonly GameSummary[]): GameSummary[] {
  return summaries.filter(({ isOver }) => !isOver).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** The results of the people who played at this device, oldest first. Computers don't count. */
export function resultsOf(summaries: readonly GameSummary[], kind: GameKind): Result[] {
  return finishedGames(summaries)
    .reverse()
    .filter((summary) => summary.kind === kind)
    .flatMap((summary) =>
      summary.players
        .filter(({ player, isComputer }) => !isComputer && player === (summary.seat ?? player))
        .map(({ name, total, lost }) => ({ summary, name, total, lost })),
    );
}

/** The best and the average of some results, or nothing if there are none. */
export function scoreStats(results: readonly Result[]): ScoreStats | undefined {
  if (results.length === 0) return undefined;
  const games = new Set(results.map(({ summary }) => summary.id)).size;
  const best = results.reduce((most, { total }) => Math.max(most, total), 0);
  const sum = results.reduce((sum, { total }) => sum + total, 0);
  return { games, best, average: sum / results.length };
}
