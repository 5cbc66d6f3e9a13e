import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { awaitsReview, withPointsLost } from "@rattlecup/table/coach/review";
import { finishedGames } from "@rattlecup/table/storage/history";
import { openGame } from "@rattlecup/table/storage/open";
import type { Listing } from "@rattlecup/table/storage/store";
import type { GameSummary } from "@rattlecup/table/storage/summary";
import { useShell } from "../app/context.ts";
import type { Services } from "../app/services.ts";
import { useAnswer } from "../ui/use-answer.ts";

/** Older games wait for a later visit, so that the coach is soon free for other things. */
const REVIEWS_PER_VISIT = 50;

/** The listing, and after a moment the same with the points lost in games not reviewed before. */
export function useReviewed(listing: Listing): Listing {
  const services = useShell();
  const { value } = useAnswer(listing, async ({ summaries, problems }, signal) => {
    const reviewed = new Map<GameSummary, GameSummary>();
    for (const game of finishedGames(summaries).filter(awaitsReview).slice(0, REVIEWS_PER_VISIT)) {
      if (signal.aborted) break;
      reviewed.set(game, await review(services, game).catch(() => game));
    }
    return { problems, summaries: summaries.map((game) => reviewed.get(game) ?? game) };
  });
  return value ?? listing;
}

async function review({ coach, store }: Services, summary: GameSummary): Promise<GameSummary> {
  const opened = await openGame(store, summary.id);
  const reviewed = withPointsLost(summary, await coach.review(opened?.game as YahtzeeGame));
  // A read-only folder costs only the same review next time.
  await store.saveSummary(reviewed).catch(() => undefined);
  return reviewed;
}
