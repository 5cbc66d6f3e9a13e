import type { Game } from "@rattlecup/engine";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { finishedGames } from "../storage/history.ts";
import { openGame } from "../storage/open.ts";
import type { GameStore } from "../storage/store.ts";
import { broughtUpToDate, type GameSummary, groupKey, isOutdated } from "../storage/summary.ts";
import type { Coach } from "./coach.ts";
import { awaitsReview, withPointsLost } from "./review.ts";

/** How many games share one write, and so one redrawing of the lists. */
const BATCH_SIZE = 100;

/** What a backfill works with. Without a coach, it leaves the points lost as they are. */
export interface BackfillOptions {
  readonly store: GameStore;
  readonly coach?: Coach;
  readonly signal?: AbortSignal;
  /** Which games to review, if not all. */
  readonly isWanted?: (summary: GameSummary) => boolean;
}

/** One thing that a summary may lack, and how to add it. */
interface Field {
  isMissing(summary: GameSummary): boolean;
  add(summary: GameSummary, game: Game): GameSummary | Promise<GameSummary>;
}

/**
 * Brings finished games' summaries up to date and adds the points lost, newest first, and stores
 * them. After each batch it yields all of the summaries. It never rejects: what it can't
 * work out or store is tried again next time.
 */
export async function* backfill(
  summaries: readonly GameSummary[],
  { store, coach, signal, isWanted = () => true }: BackfillOptions,
): AsyncGenerator<GameSummary[]> {
  const byId = new Map(summaries.map((summary) => [summary.id, summary]));

  async function* fill({ isMissing, add }: Field): AsyncGenerator<GameSummary[]> {
    // The games of one variant go together, so that the coach solves it once.
    const due = finishedGames([...byId.values()])
      .filter(isMissing)
      .sort((a, b) => groupKey(a).localeCompare(groupKey(b)));
    while (due.length > 0) {
      const batch: GameSummary[] = [];
      for (const summary of due.splice(0, BATCH_SIZE)) {
        try {
          const opened = await openGame(store, summary.id);
          if (signal?.aborted) return;
          if (opened) batch.push(await add(summary, opened.game));
        } catch {
          // The game's own page says what is wrong with it.
        }
      }
      if (batch.length === 0) continue;
      await store.saveSummaries(batch).catch(() => undefined);
      for (const summary of batch) byId.set(summary.id, summary);
      yield [...byId.values()];
    }
  }

  yield* fill({ isMissing: isOutdated, add: broughtUpToDate });
  const isMissing = (summary: GameSummary): boolean => awaitsReview(summary) && isWanted(summary);
  if (!coach || signal?.aborted || ![...byId.values()].some(isMissing)) return;
  // A coach that can't start is asked once, and not for every game.
  if (!(await coach.par(VARIANTS.yahtzee).catch(() => undefined))) return;
  yield* fill({
    isMissing,
    add: async (summary, game) =>
      withPointsLost(summary, await coach.review(game as VariantGame, { averageOnly: true })),
  });
}
