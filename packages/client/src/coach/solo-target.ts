import type { Game } from "@rattlecup/engine";
import { bestBefore } from "../storage/history.ts";
import type { GameReader } from "../storage/store.ts";

/**
 * In a solo game, the total that would be a personal best. There is none in a first game, or if the
 * other games can't be listed.
 */
export async function soloTarget(
  store: Pick<GameReader, "list">,
  game: Game,
): Promise<number | undefined> {
  const [only, other] = game.state.players;
  if (!only || other) return undefined;
  const listing = await store.list().catch(() => undefined);
  const best = bestBefore(listing?.summaries ?? [], game, only.name);
  return best === undefined ? undefined : best + 1;
}
