import type { GameRecord } from "@rattlecup/engine";
import type { GameStore } from "./store.ts";
import type { GameSummary } from "./summary.ts";

/** Deletes a game, and resolves to a function that puts it back exactly as it was. */
export async function deleteGame(
  store: GameStore,
  summary: GameSummary,
): Promise<() => Promise<void>> {
  const stored = await store.read(summary.id);
  await store.remove([summary.id]);
  return async () => {
    if (!stored) return;
    // It is not replayed, so that a game which can't be opened comes back too.
    const record = { ...stored.header, entries: stored.entries } as GameRecord;
    if (!(await store.add(record, summary))) throw new Error("Another game has taken its place.");
    if (stored.holds) await store.saveHolds(summary.id, stored.holds);
  };
}
