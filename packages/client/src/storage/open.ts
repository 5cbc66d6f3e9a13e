import { restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import type { GameReader, Holds } from "./store.ts";

/** A stored game, replayed and checked. */
export interface OpenedGame<G = PlayedGame> {
  readonly game: G;
  readonly holds?: Holds;
}

/** Opens a stored game, if there is one with that id. A bad save rejects, saying what is wrong. */
export async function openGame(store: GameReader, id: string): Promise<OpenedGame | undefined> {
  const stored = await store.read(id);
  if (!stored) return undefined;
  return { game: restoreGame({ ...stored.header, entries: stored.entries }), holds: stored.holds };
}
