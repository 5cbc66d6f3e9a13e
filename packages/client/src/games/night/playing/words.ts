import { type NightGame, type NightMove, nextSeating } from "@rattlecup/engine/night";
import { turnOf } from "../../words.ts";
import { peopleOf } from "../seats.ts";
import { advanceLabel, describePlace, nameOf } from "../words.ts";
import { personsMove } from "./autoplay.ts";

/**
 * What a person's move is called: "Roll", "Roll for Ann" on a shared screen, or the move that
 * starts the next round.
 */
export function moveLabel(game: NightGame, move: NightMove): string {
  const roller = game.moverOf(move);
  if (roller === undefined) return advanceLabel(move);
  return peopleOf(game.state).length > 1 ? `Roll for ${nameOf(game.state, roller)}` : "Roll";
}

/**
 * For a night on the screen: which person's turn it is or, between rounds, where people sit next.
 */
export function describeWhatNext(game: NightGame): string {
  const { state } = game;
  const seating = nextSeating(state);
  if (seating) {
    const places = peopleOf(state).map((player) => describePlace(state, seating, player));
    return `Next round: ${places.join(" ")}`;
  }
  const move = personsMove(game);
  if (move?.type === "end") return "That was the last round.";
  const roller = move && game.moverOf(move);
  return roller === undefined ? "" : `${turnOf(nameOf(state, roller))}.`;
}
