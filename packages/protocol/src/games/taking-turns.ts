import type { Game } from "@rattlecup/engine";
import type { Computers, RoomRules } from "./room-rules.ts";

/** The rules for a room whose players take turns, one move at a time. */
export function takingTurns<G extends Game>(computers: Computers<G>): RoomRules<G> {
  return {
    seating: "open",
    delivery: "confirmed",
    computers,
    play: (game, move, { player }) => game.play(move, player),
    isOvertaken: () => true,
    leadsToEnd: ({ type }) => type !== "rename",
  };
}
