import { canSeatAgain, type NightGame, type NightMove } from "@rattlecup/engine/night";
import { onwardLabel } from "./words.ts";

/** The move that takes a hosted night forward. */
export interface WayOn {
  readonly move: NightMove;
  readonly label: string;
  /** Why it is offered, if the host is free to decline it. */
  readonly offer?: string;
}

/**
 * What the host can do next: take new seats after a change, start the next round or see the awards.
 * There is nothing while tables are playing.
 */
export function wayOn(game: NightGame): WayOn | undefined {
  const { set, round } = game.state;
  if (canSeatAgain(game.state)) {
    const offer = "That changes who sits where. If this round has already begun, just play on.";
    return { move: { type: "seat", set, round }, label: "Change the seats", offer };
  }
  const [move] = game.legalMoves();
  return move?.type === "seat" || move?.type === "end"
    ? { move, label: onwardLabel(move) }
    : undefined;
}
