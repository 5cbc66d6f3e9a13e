import { nameKey } from "@rattlecup/engine";
import type { Feats } from "../games/descriptor.ts";
import { type Forfeit, forfeitsOf, type Result, resultsOf, scoreStats } from "./history.ts";
import type { GameGroup, GameSummary } from "./summary.ts";

/** One person's own figures in one group of games. */
export interface PlayerFigures {
  /** As it was last written. */
  readonly name: string;
  readonly results: readonly Result[];
  /** The ids of their games, with those that were won or lost by resignation. */
  readonly gameIds: readonly string[];
  readonly games: number;
  /** Absent until they have a total that counts. */
  readonly best?: number;
  readonly average?: number;
  /** Their games against others, and how many of those they won or tied for. */
  readonly contests: number;
  readonly wins: number;
  /** The share of their games, from 0 to 1, in which they earned each. Some games have neither. */
  readonly upperBonus?: number;
  readonly yahtzee?: number;
}

/** Everyone's own figures in one group of games. Whoever played most is first. */
export function figuresByPlayer(
  summaries: readonly GameSummary[],
  group: GameGroup,
): PlayerFigures[] {
  const all = [...resultsOf(summaries, group), ...forfeitsOf(summaries, group)];
  const byName = new Map<string, (Result | Forfeit)[]>();
  for (const one of all.sort((a, b) => a.summary.startedAt - b.summary.startedAt)) {
    const key = nameKey(one.name);
    const own = byName.get(key) ?? [];
    own.push(one);
    byName.set(key, own);
  }
  return [...byName.values()].map(figuresOf).sort((a, b) => b.games - a.games);
}

/** How many games these players have had, counting once a game that several were in. */
export function gamesAmong(players: readonly PlayerFigures[]): number {
  return new Set(players.flatMap(({ gameIds }) => gameIds)).size;
}

function figuresOf(played: readonly (Result | Forfeit)[]): PlayerFigures {
  const results = played.filter((one) => "total" in one);
  const gameIds = [...new Set(played.map(({ summary }) => summary.id))];
  const contests = played.filter(({ summary }) => summary.players.length > 1);
  const share = (feat: keyof Feats): number | undefined => {
    const known = results.flatMap(({ feats }) => feats?.[feat] ?? []);
    return known.length > 0 ? known.filter(Boolean).length / known.length : undefined;
  };
  return {
    ...scoreStats(results),
    name: played.at(-1)?.name ?? "",
    results,
    gameIds,
    games: gameIds.length,
    contests: contests.length,
    wins: contests.filter((one) => ("isWin" in one ? one.isWin : one.place === 1)).length,
    upperBonus: share("upperBonus"),
    yahtzee: share("yahtzee"),
  };
}
