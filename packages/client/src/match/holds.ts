import type { Game } from "@rattlecup/engine";
import { descriptorOf } from "../games/kinds.ts";

/** The dice that stay held after a move: those that sat out the latest roll. */
export function heldAfterMove(game: Game): readonly number[] {
  return descriptorOf(game).holding?.afterMove(game) ?? [];
}

/** The holds with one die taken up or let go, or unchanged if that die can't be held. */
export function toggled(game: Game, held: readonly number[], position: number): readonly number[] {
  if (!descriptorOf(game).holding?.canHold(game, position)) return held;
  if (held.includes(position)) return held.filter((other) => other !== position);
  return [...held, position].sort((a, b) => a - b);
}
