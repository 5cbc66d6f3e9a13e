import { addFeats, type GameStore, type GameSummary, lacksFeats } from "@rattlecup/client/storage";
import { useEffect, useRef } from "react";
import {
  type Amendment,
  amendSummaries,
  browserStore,
} from "../../platform/storage/browser-store.ts";

/** How many games share one write, and so one refresh of every tab's lists. */
const BATCH_SIZE = 200;

const unwritten: GameStore = { ...browserStore, saveSummary: async () => undefined };

/** Adds, in the background, the feats that summaries of earlier releases lack. */
export function useFeats(summaries: readonly GameSummary[], onAdded: () => void): void {
  const tried = useRef(new Set<string>());
  const isWorking = useRef(false);
  useEffect(() => {
    if (isWorking.current) return;
    const due = summaries
      .filter((summary) => lacksFeats(summary) && !tried.current.has(summary.id))
      .slice(-BATCH_SIZE);
    if (due.length === 0) return;
    for (const { id } of due) tried.current.add(id);
    isWorking.current = true;
    void fillIn(due).then(() => {
      isWorking.current = false;
      // The new summaries that this brings start the next batch.
      onAdded();
    });
  }, [summaries, onAdded]);
}

/** A game that can't be replayed or stored is left out of those figures, until the next visit. */
async function fillIn(due: readonly GameSummary[]): Promise<void> {
  const amendments = new Map<string, Amendment>();
  for (const summary of due) {
    const { players } = await addFeats(unwritten, summary).catch(() => summary);
    amendments.set(summary.id, (stored) => ({
      ...stored,
      players: stored.players.map((one) => ({
        ...one,
        feats: one.feats ?? players.find(({ player }) => player === one.player)?.feats,
      })),
    }));
  }
  await amendSummaries(amendments).catch(() => undefined);
}
