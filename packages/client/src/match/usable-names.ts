import { type Player, parsePlayers } from "@rattlecup/engine";

/**
 * A stored set-up, fit for a new game. An earlier release let in names that are blank or look alike,
 * and each of those becomes "Player 2" or the like.
 */
export function withUsableNames<Setup extends { readonly players: readonly Player[] }>(
  setup: Setup,
): Setup {
  const players: Player[] = [];
  for (const player of setup.players) {
    let { name } = player;
    for (let number = players.length + 1; !areUsable([...players, { name }]); number++) {
      name = `Player ${number}`;
    }
    players.push({ ...player, name });
  }
  return { ...setup, players };
}

function areUsable(players: readonly Player[]): boolean {
  try {
    parsePlayers(players.map(({ name }) => ({ name })));
    return true;
  } catch {
    return false;
  }
}
