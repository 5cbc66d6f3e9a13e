import { type GameRecord, RattlecupError } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { firstIdOf } from "./label.ts";
import { openGame } from "./open.ts";
import type { GameStore } from "./store.ts";

const MAX_ID_WITH_WAYS = 56;

/**
 * A place for one of the ways that a game went. The first has the game's own id, and the others are
 * numbered in the order that they came to this device, so two devices may number them differently.
 */
export interface Way {
  readonly id: string;
  readonly state: "stored" | "damaged" | "deleted" | "unused";
  readonly game?: PlayedGame;
}

/** Every way that a game has had in a store, and last of all the place for one more. */
export async function waysOf(store: GameStore, id: string): Promise<Way[]> {
  const first = firstIdOf(id);
  const ways = [await wayAt(store, first)];
  while (ways.at(-1)?.state !== "unused")
    ways.push(await wayAt(store, `${first}--way${ways.length + 1}`));
  return ways;
}

/** Whether an id is short enough to have the number of a way added to it. */
export function hasRoomForWays(id: string): boolean {
  return firstIdOf(id).length <= MAX_ID_WITH_WAYS;
}

/** The id for one more way of a game. An id that has no room for a number stays as it is. */
export async function newWayId(store: GameStore, id: string): Promise<string> {
  if (!hasRoomForWays(id)) return id;
  return (await waysOf(store, id)).at(-1)?.id ?? id;
}

/** What a store has under an id. It rejects only if the store itself fails. */
export async function wayAt(store: GameStore, id: string): Promise<Way> {
  try {
    const game = (await openGame(store, id))?.game;
    if (game) return { id, state: "stored", game };
  } catch (error) {
    if (error instanceof RattlecupError) return { id, state: "damaged" };
    throw error;
  }
  return { id, state: (await store.removedAt(id)) === undefined ? "unused" : "deleted" };
}

/** Text that is the same for all copies of a game, at any moment and whichever way they went. */
export function startOf(header: Omit<GameRecord, "entries">): string {
  // A room's own record lacks the two fields of `meta` that the apps add to theirs, and a copy from
  // before the end lacks the secret too.
  const meta = { ...header.meta, id: undefined, computerMoves: undefined, resigned: undefined };
  return JSON.stringify([header.kind, header.config, { ...header.dice, secret: undefined }, meta]);
}
