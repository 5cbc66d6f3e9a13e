import type { Game } from "@rattlecup/engine";
import { bestBefore } from "../storage/personal-best.ts";
import type { GameReader } from "../storage/store.ts";

/**
 * In a solo game, the total that would be a personal best. There is none in a first game, or if the
 * other games can't be listed.
 */
export async function soloTarget(store: GameReader, game: Game): Promise<number | undefined> {
  const [only, other] = game.state.players;
  if (!only || other) return undefined;
  const best = await bestBefore(store, game, only.name).catch(() => undefined);
  return best === undefined ? undefined : best + 1;
}
