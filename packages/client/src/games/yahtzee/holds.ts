import type { AnyGame, Game } from "@rattlecup/engine";

/** The dice that stay held after a move: those that sat out the latest roll. */
export function heldAfterMove(game: Game): readonly number[] {
  const { kind, state } = game as AnyGame;
  return kind === "yahtzee" ? state.kept : [];
}

/** The holds with one die taken up or let go, or unchanged if no roll could follow. */
export function toggled(game: Game, held: readonly number[], position: number): readonly number[] {
  const { kind, state } = game as AnyGame;
  if (kind !== "yahtzee" || state.rollsLeft === 0 || state.dice[position] === undefined)
    return held;
  if (held.includes(position)) return held.filter((other) => other !== position);
  return [...held, position].sort((a, b) => a - b);
}
