import { nameKey } from "@rattlecup/engine";
import type { Feats } from "../games/descriptor.ts";
import { type Result, type ScoreStats, scoreStats } from "./history.ts";

/** One person's own figures in one kind of game. */
export interface PlayerFigures extends ScoreStats {
  /** As it was last written. */
  readonly name: string;
  readonly results: readonly Result[];
  /** Their games against others, and how many of those they won or tied for. */
  readonly contests: number;
  readonly wins: number;
  /** The share of their games, from 0 to 1, in which they earned each. Bunco has neither. */
  readonly upperBonus?: number;
  readonly yahtzee?: number;
}

/** Everyone's own figures, from results that come oldest first. Whoever played most is first. */
export function figuresByPlayer(results: readonly Result[]): PlayerFigures[] {
  const byName = new Map<string, Result[]>();
  for (const result of results) {
    const key = nameKey(result.name);
    const own = byName.get(key) ?? [];
    own.push(result);
    byName.set(key, own);
  }
  return [...byName.values()].flatMap(figuresOf).sort((a, b) => b.games - a.games);
}

function figuresOf(results: readonly Result[]): PlayerFigures[] {
  const stats = scoreStats(results);
  if (!stats) return [];
  const contests = results.filter(({ summary }) => summary.players.length > 1);
  const cards = results.flatMap(({ feats }) => feats ?? []);
  const share = (feat: keyof Feats): number | undefined =>
    cards.length > 0 ? cards.filter((card) => card[feat]).length / cards.length : undefined;
  return [
    {
      ...stats,
      name: results.at(-1)?.name ?? "",
      results,
      contests: contests.length,
      wins: contests.filter(({ place }) => place === 1).length,
      upperBonus: share("upperBonus"),
      yahtzee: share("yahtzee"),
    },
  ];
}
