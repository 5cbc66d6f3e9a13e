import { expect } from "vitest";
import { RattlecupError, scriptedDice, startGame } from "../src/index.ts";

/** The code and message of the RattlecupError that a call throws. */
export function faultOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(RattlecupError);
    return { code: error.code, message: error.message };
  }
  throw new Error("Nothing was thrown.");
}

/** "11666" as faces. */
export const faces = (text) => [...text.replaceAll(" ", "")].map(Number);

/** A game of Yahtzee in which each turn is one roll and a box, such as "44444 fours". */
export function yahtzeeAfter(turns, { next = "", ...setup } = {}) {
  const parts = turns.map((turn) => turn.split(" "));
  const dice = scriptedDice(faces(parts.map(([roll]) => roll).join("") + next));
  let game = startGame("yahtzee", { players: ["Ann"], ...setup }, { dice });
  for (const [, category] of parts) {
    game = game.after({ type: "roll", keep: [] });
    if (category) game = game.after({ type: "score", category });
  }
  return game;
}

/** Plays legal moves to the end, picking each by the next of some numbers. */
export function playOut(start, picks = [0]) {
  let game = start;
  for (let move = 0; !game.isOver; move++) {
    const moves = game.legalMoves();
    game = game.after(moves[picks[move % picks.length] % moves.length]);
  }
  return game;
}

/** Every ordered roll of some dice. */
export function allRolls(count) {
  if (count === 0) return [[]];
  return allRolls(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest]));
}

/** Overwrites and adds to everything in a value that is not frozen. */
export function vandalise(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    vandalise(child);
    Reflect.set(value, key, 999);
  }
  Reflect.set(value, Array.isArray(value) ? value.length : "isOver", 999);
}
