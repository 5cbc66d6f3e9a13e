import { awaitsReview, withPointsLost } from "@rattlecup/client/coach";
import { useAnswer } from "@rattlecup/client/react";
import type { GameSummary, Listing } from "@rattlecup/client/storage";
import { finishedGames, openGame } from "@rattlecup/client/storage";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import type { Services } from "../../platform/services.ts";
import { useShell } from "../../ui/shell.ts";
import { withFeats } from "./feats.ts";

/** Older games wait for a later visit, so that the coach is soon free for other things. */
const REVIEWS_PER_VISIT = 50;

/** The listing, and after a moment the same with the feats and points lost that it lacked. */
export function useReviewed(listing: Listing): Listing {
  const services = useShell();
  const { value } = useAnswer(listing, async ({ summaries: stored, problems }, signal) => {
    const summaries = await withFeats(services.store, stored, signal);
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
  const reviewed = withPointsLost(
    summary,
    await coach.review(opened?.game as YahtzeeGame, { averageOnly: true }),
  );
  // A read-only folder costs only the same review next time.
  await store.saveSummary(reviewed).catch(() => undefined);
  return reviewed;
}
