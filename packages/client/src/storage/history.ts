import { isComparable, isFairContest } from "./comparable.ts";
import { type GameGroup, type GameSummary, groupKey, type PlayerSummary } from "./summary.ts";

/** One person's part in one finished game. */
export interface Result {
  readonly summary: GameSummary;
  readonly player: PlayerSummary;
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

/** The games that were played to the end, oldest first. Of a day's daily games it has only the first. */
export function countedGames(summaries: readonly GameSummary[]): GameSummary[] {
  const played = finishedGames(summaries).filter(({ isGivenUp }) => !isGivenUp);
  // The list is newest first, so the earliest game of a day is the one that stays in the map.
  const firstOfDay = new Map(played.map((summary) => [summary.daily, summary]));
  return played.filter((one) => !one.daily || firstOfDay.get(one.daily) === one).reverse();
}

/** The ids of the daily games that count in nothing, because an earlier one has their date. */
export function repeatedDailies(summaries: readonly GameSummary[]): Set<string> {
  const played = summaries.filter(({ daily, isOver, isGivenUp }) => daily && isOver && !isGivenUp);
  const first = new Set(countedGames(played));
  return new Set(played.filter((one) => !first.has(one)).map(({ id }) => id));
}

/** The comparable results of the people who played at this device, oldest first. */
export function resultsOf(summaries: readonly GameSummary[], group: GameGroup): Result[] {
  const key = groupKey(group);
  return countedGames(summaries)
    .filter((summary) => groupKey(summary) === key)
    .flatMap(partsIn)
    .filter(({ summary, player }) => isComparable(summary, player));
}

/** Whether someone lost by resigning, or won because their rivals did. Such a game has no total that counts. */
export function isForfeit({ summary, player }: Result): boolean {
  const { players, isGivenUp = false } = summary;
  if (players.length === 1 || !isFairContest(summary)) return false;
  return (
    player.hasResigned || (isGivenUp && players.filter((one) => !one.hasResigned).length === 1)
  );
}

/** The parts of the people who played a game at this device. */
export function partsIn(summary: GameSummary): Result[] {
  return summary.players
    .filter(({ player, isComputer }) => !isComputer && player === (summary.seat ?? player))
    .map((player) => ({ summary, player }));
}
