import { MAX_PLAYERS } from "@rattlecup/engine";
import type { Room } from "./room.ts";

/** Why nobody else can take a seat, if they can't. They can still watch. */
export function whyClosed({ kind, game, seats }: Room): string | undefined {
  if (kind === "night") return game?.isOver ? "This night is over." : undefined;
  if (game) return game.isOver ? "This game is over." : "This game has already started.";
  return seats.length >= MAX_PLAYERS ? `All ${MAX_PLAYERS} seats are taken.` : undefined;
}
