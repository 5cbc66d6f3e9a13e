import type { BuncoGame } from "@rattlecup/engine/bunco";
import type { RoomRules } from "./room-rules.ts";
import { takingTurns } from "./taking-turns.ts";

/** Quick Bunco by link. */
export const buncoRoom: RoomRules<BuncoGame> = takingTurns({
  haveLevels: false,
  choose: ({ state }) => ({ type: state.mustCall ? "call" : "roll" }),
});
