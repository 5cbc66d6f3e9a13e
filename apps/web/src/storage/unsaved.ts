import type { LocalMatch } from "@rattlecup/client/match";
import { idOf, summarize } from "@rattlecup/client/storage";
import { type Game, restoreGame } from "@rattlecup/engine";
import * as v from "valibot";
import { browserStore } from "./browser-store.ts";
import { preference } from "./preference.ts";

const unsaved = preference(
  "unsaved",
  v.optional(v.object({ record: v.unknown(), held: v.array(v.number()) })),
  undefined,
);

/**
 * Leaving a page abandons its IndexedDB writes, so a reload just after a roll could roll again.
 * Until the returned function is called, a game caught like that goes to `localStorage` instead.
 */
export function guardUnsaved<G extends Game>(match: LocalMatch<G>): () => void {
  let writes = 0;
  const unsubscribe = match.subscribe(async () => {
    writes++;
    // A match tells its listeners of a move just before it starts to save it.
    await Promise.resolve();
    await match.settled();
    writes--;
  });
  const onLeave = (): void => {
    const { game, held } = match.getView();
    if (writes > 0) unsaved.set({ record: game.toRecord(), held: [...held] });
  };
  window.addEventListener("pagehide", onLeave);
  return () => {
    unsubscribe();
    window.removeEventListener("pagehide", onLeave);
  };
}

/** Stores what {@link guardUnsaved} caught, unless another tab has taken that game elsewhere. */
export async function storeUnsaved(): Promise<void> {
  const caught = unsaved.get();
  if (!caught) return;
  try {
    const game = restoreGame(caught.record);
    await browserStore.add(game.toRecord(), summarize(game));
    const stored = (await browserStore.read(idOf(game)))?.entries ?? [];
    if (JSON.stringify(stored) !== JSON.stringify(game.entries().slice(0, stored.length))) return;
    await browserStore.append(stored.length, game.entries(stored.length), summarize(game));
    await browserStore.saveHolds(idOf(game), { at: game.length, held: caught.held });
  } finally {
    unsaved.set(undefined);
  }
}
