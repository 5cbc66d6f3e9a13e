import { setImmediate as nextTurn } from "node:timers/promises";
import { addFeats, type GameStore, type GameSummary, lacksFeats } from "@rattlecup/client/storage";

/** The summaries, with the upper bonuses and Yahtzees that an earlier release did not note. */
export async function withFeats(
  store: GameStore,
  summaries: readonly GameSummary[],
  signal?: AbortSignal,
): Promise<GameSummary[]> {
  const filled = new Map<GameSummary, GameSummary>();
  for (const game of summaries.filter(lacksFeats)) {
    // The store never waits for anything, so without this no key would be read.
    await nextTurn();
    if (signal?.aborted) break;
    filled.set(game, await addFeats(store, game).catch(() => game));
  }
  return summaries.map((game) => filled.get(game) ?? game);
}
