import type { Player, StartOptions } from "@rattlecup/engine";
import {
  MAX_NIGHT_PLAYERS,
  type NightGame,
  type NightSetup,
  TABLE_SIZE,
} from "@rattlecup/engine/night";
import { newComputer } from "@rattlecup/protocol";
import { newGame } from "../../../match/new-game.ts";

/** How many tables a night with computer players has unless people choose: the classic twelve. */
export const DEFAULT_TABLES = 3;

/** Starts a night that can be stored, with its first seating drawn. Throws `invalid-setup`. */
export function newNight(setup: NightSetup, options?: StartOptions): NightGame {
  return newGame("night", setup, options).after({ type: "seat", set: 1, round: 1 });
}

/** These people, and computer players for the other seats. There are at least that many tables. */
export function fillTables(names: readonly string[], tables: number): Player[] {
  const players: Player[] = names.map((name) => ({ name }));
  // The engine refuses a list that is too long, so filling it would only waste time.
  if (players.length > MAX_NIGHT_PLAYERS) return players;
  while (players.length < tables * TABLE_SIZE || players.length % TABLE_SIZE > 0) {
    players.push(newComputer(players));
  }
  return players;
}
