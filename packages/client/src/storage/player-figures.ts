import type { Feats } from "../games/descriptor.ts";
import { descriptorNamed } from "../games/kinds.ts";
import { type Result, type ScoreStats, scoreStats } from "./history.ts";
import { openGame } from "./open.ts";
import type { GameStore } from "./store.ts";
import { type GameSummary, summarize } from "./summary.ts";

/** One person's own figures in one kind of game. */
export interface PlayerFigures extends ScoreStats {
  /** As it was last written. Letter case makes no difference. */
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
    const key = result.name.toLowerCase();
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

/** Whether a game was finished under an earlier release, whose summaries had no feats. */
export function lacksFeats({ kind, isOver, players }: GameSummary): boolean {
  return isOver && !players[0]?.feats && descriptorNamed(kind)?.featsOf !== undefined;
}

/** Replays such a game, and stores its summary with the feats added. It resolves to that summary. */
export async function addFeats(store: GameStore, summary: GameSummary): Promise<GameSummary> {
  const opened = await openGame(store, summary.id);
  if (!opened) return summary;
  const afresh = summarize(opened.game).players;
  const players = summary.players.map((one) => ({
    ...one,
    feats: afresh.find(({ player }) => player === one.player)?.feats,
  }));
  await store.saveSummary({ ...summary, players });
  return { ...summary, players };
}
