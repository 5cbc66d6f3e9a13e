import { useEffect, useState } from "react";
import { backfill } from "../coach/backfill.ts";
import type { Coach } from "../coach/coach.ts";
import type { GameStore } from "../storage/store.ts";
import type { GameSummary } from "../storage/summary.ts";

/** The summaries, and after a moment the same with all that they lacked. */
export function useBackfilled(
  stored: readonly GameSummary[],
  store: GameStore,
  coach: Coach,
): readonly GameSummary[] {
  const [latest, setLatest] = useState({ stored, filled: stored });
  useEffect(() => {
    const stale = new AbortController();
    const run = async (): Promise<void> => {
      for await (const filled of backfill(stored, { store, coach, signal: stale.signal })) {
        if (stale.signal.aborted) return;
        setLatest({ stored, filled });
        // The terminal's store never waits for anything, so without this no key would be read.
        await new Promise((resolve) => setTimeout(resolve));
      }
    };
    void run();
    return () => stale.abort();
  }, [stored, store, coach]);
  return latest.stored === stored ? latest.filled : stored;
}
