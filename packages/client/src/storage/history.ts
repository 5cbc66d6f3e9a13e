import { type Game, nameKey } from "@rattlecup/engine";
import type { Feats } from "../games/descriptor.ts";
import { type GameGroup, type GameSummary, groupKey, groupOf } from "./summary.ts";

/** One person's result in one finished game. */
export interface Result {
  readonly summary: GameSummary;
  readonly name: string;
  readonly total: number;
  readonly place: number;
  readonly lost?: number;
  readonly feats?: Feats;
}

/** How many results there are, with their best and their average. */
export interface ScoreStats {
  readonly games: number;
  readonly best: number;
  readonly average: number;
}

/** The games that are over, newest first. Those that were given up are among them. */
export function finishedGames(summaries: readonly GameSummary[]): GameSummary[] {
  return summaries.filter(({ isOver }) => isOver).sort((a, b) => b.startedAt - a.startedAt);
}

/** The unfinished games, with the one last set up or played first. */
export function unfinishedGames(summaries: readonly GameSummary[]): GameSummary[] {
  return summaries.filter(({ isOver }) => !isOver).sort((a, b) => b.updatedAt - a.updatedAt);
}

/**
 * The unfinished games that are worth offering. One with no move counts only if someone set it up,
 * and no game of its kind has been set up or played since. A copy of a room's game never does.
 */
export function gamesToContinue(summaries: readonly GameSummary[]): GameSummary[] {
  const chosen = summaries
    .filter(({ length, wasSetUp }) => length > 0 || wasSetUp)
    .filter(({ isRoomCopy }) => !isRoomCopy);
  return unfinishedGames(chosen).filter(
    ({ length, kind, updatedAt }) =>
      length > 0 ||
      !chosen.some((other) => other.kind === kind && !other.daily && other.updatedAt > updatedAt),
  );
}

/** The games that count, oldest first: those played to the end, and of each day's only the first. */
export function countedGames(summaries: readonly GameSummary[]): GameSummary[] {
  const played = finishedGames(summaries).filter(({ isGivenUp }) => !isGivenUp);
  // The list is newest first, so the earliest game of a day is the one that stays in the map.
  const firstOfDay = new Map(played.map((summary) => [summary.daily, summary]));
  return played.filter((one) => !one.daily || firstOfDay.get(one.daily) === one).reverse();
}

/** The results of the people who played at this device, oldest first, if they played every turn. */
export function resultsOf(summaries: readonly GameSummary[], group: GameGroup): Result[] {
  return countedGames(summaries)
    .filter((summary) => groupKey(summary) === groupKey(group))
    .flatMap((summary) =>
      peopleIn(summary)
        .filter(({ computerTurns, hasResigned }) => !computerTurns && !hasResigned)
        .map(({ name, total, place, lost, feats }) => ({
          summary,
          name,
          total,
          place,
          lost,
          feats,
        })),
    );
}

/** A win or a loss by resignation. It has no total that counts. */
export interface Forfeit {
  readonly summary: GameSummary;
  readonly name: string;
  readonly isWin: boolean;
}

/** The games that people at this device lost by resigning, or won because their rivals did. */
export function forfeitsOf(summaries: readonly GameSummary[], group: GameGroup): Forfeit[] {
  return finishedGames(summaries)
    .filter((summary) => groupKey(summary) === groupKey(group) && summary.players.length > 1)
    .flatMap((summary) => {
      const left = summary.players.filter(({ hasResigned }) => !hasResigned);
      return peopleIn(summary)
        .filter(({ hasResigned }) => hasResigned || (summary.isGivenUp && left.length === 1))
        .map(({ name, hasResigned }) => ({ summary, name, isWin: !hasResigned }));
    });
}

function peopleIn({ players, seat }: GameSummary): GameSummary["players"] {
  return players.filter(({ player, isComputer }) => !isComputer && player === (seat ?? player));
}

/** The best and the average of some results, or nothing if there are none. */
export function scoreStats(results: readonly Result[]): ScoreStats | undefined {
  if (results.length === 0) return undefined;
  const games = new Set(results.map(({ summary }) => summary.id)).size;
  const best = results.reduce((most, { total }) => Math.max(most, total), 0);
  const sum = results.reduce((sum, { total }) => sum + total, 0);
  return { games, best, average: sum / results.length };
}

/** A person's best total in the games of the same kind and variant that began before this one. */
export function bestBefore(
  summaries: readonly GameSummary[],
  game: Game,
  name: string,
): number | undefined {
  const { id, startedAt = "", playedOn } = game.header.meta;
  // A game that was played on can't be a personal best, so it has none to beat.
  if (playedOn) return undefined;
  const earlier = summaries.filter(
    (other) => other.id !== id && !(other.startedAt > Date.parse(startedAt)),
  );
  const key = nameKey(name);
  const own = resultsOf(earlier, groupOf(game)).filter((result) => nameKey(result.name) === key);
  return scoreStats(own)?.best;
}
