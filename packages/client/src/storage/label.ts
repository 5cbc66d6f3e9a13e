/** The id of the game that a stored game is one way of. */
export function firstIdOf(id: string): string {
  return id.replace(/--way\d+$/, "");
}

/** The label of a game's item in a sealed copy, which holds every way that the game went. */
export function gameLabel(id: string): string {
  return `game_${firstIdOf(id)}`;
}
