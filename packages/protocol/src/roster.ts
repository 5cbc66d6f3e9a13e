import { isSameName, parsePlayers } from "@rattlecup/engine";
import { roomRules } from "./games/kinds.ts";
import type { Room } from "./room.ts";

/** Everyone on a room's roster, including those who came late. It is empty if there is no roster. */
export function rosterOf({ kind, game, setup }: Room): string[] {
  if (!roomRules(kind).hasRoster) return [];
  try {
    // The set-up is the server's word, and only the engine's check makes its names safe to show.
    return (game?.state.players ?? parsePlayers(setup.players)).map(({ name }) => name);
  } catch {
    return [];
  }
}

/** The names on the roster that no guest's device has taken yet. */
export function freeNames(room: Room): string[] {
  return rosterOf(room).filter((name) => !room.seats.some((seat) => isSameName(seat.name, name)));
}
