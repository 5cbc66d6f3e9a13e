import { awaitsReview, withPointsLost } from "@rattlecup/client/coach";
import type { GameSummary, Result } from "@rattlecup/client/storage";
import { openGame } from "@rattlecup/client/storage";
import { useEffect, useRef } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { amendSummaries, browserStore } from "../../platform/storage/browser-store.ts";

/** Has the coach review, in the background, those results' games that it has not seen yet. */
export function usePointsLost(results: readonly Result[], onReviewed: () => void): void {
  const tried = useRef(new Set<string>());
  useEffect(() => {
    const due = [...new Set(results.map(({ summary }) => summary))].filter(
      (summary) => awaitsReview(summary) && !tried.current.has(summary.id),
    );
    for (const { id } of due) tried.current.add(id);
    // A game that can't be reviewed is left off the chart; its own review page says why.
    if (due.length > 0) void Promise.allSettled(due.map(record)).then(onReviewed);
  }, [results, onReviewed]);
}

async function record(summary: GameSummary): Promise<void> {
  // The solver starts first, so that replaying the games can't hold up the page's first paint.
  await browserCoach.par("forced");
  const game = (await openGame(browserStore, summary.id))?.game;
  if (game?.kind !== "yahtzee") return;
  const review = await browserCoach.review(game, { averageOnly: true });
  await amendSummaries(
    new Map([[summary.id, (stored) => (stored.isOver ? withPointsLost(stored, review) : stored)]]),
  );
}
