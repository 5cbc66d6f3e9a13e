import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { RoomRules } from "./room-rules.ts";
import { takingTurns } from "./taking-turns.ts";

/** Yahtzee by link. */
export const yahtzeeRoom: RoomRules<VariantGame> = takingTurns({
  haveLevels: true,
  choose: ({ state }, level, solver) => solver.botMove(state, level),
});
