import { canSeatAgain, type NightGame, type NightMove } from "@rattlecup/engine/night";
import { advanceLabel } from "../words.ts";

/** The move that takes a hosted night forward. */
export interface NextAction {
  readonly move: NightMove;
  readonly label: string;
  /** Why it is offered, if the host is free to decline it. */
  readonly offer?: string;
}

/**
 * What the host can do next: take new seats after a change, start the next round or see the awards.
 * There is nothing while tables are playing.
 */
export function nextAction(game: NightGame): NextAction | undefined {
  const { set, round } = game.state;
  if (canSeatAgain(game.state)) {
    const offer = "That changes who sits where. If this round has already begun, just play on.";
    return { move: { type: "seat", set, round }, label: "Change the seats", offer };
  }
  const [move] = game.legalMoves();
  return move?.type === "seat" || move?.type === "end"
    ? { move, label: advanceLabel(move) }
    : undefined;
}
