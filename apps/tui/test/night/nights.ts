import { newNight } from "@rattlecup/client/games/night";
import { openGame } from "@rattlecup/client/storage";
import { seededDice } from "@rattlecup/engine";
import { type NightGame, tablesOf } from "@rattlecup/engine/night";
import { playGame } from "../../src/games/open-game.ts";
import { AWKWARD_NAMES } from "../support/games.ts";
import { openScreen } from "../support/screen.ts";

export const THIRTEEN = "Ann Bo Cy Di Ed Flo Gil Hal Ivy Jo Kit Lu Mo".split(" ");

/** A full room whose names are long, wide or both. */
export const HUNDRED = Array.from({ length: 100 }, (_, index) =>
  [...`${index}${AWKWARD_NAMES[index % AWKWARD_NAMES.length]}`].slice(0, 40).join(""),
);

/** A night with its first seating drawn, the same every time. */
export const seated = (setup, seed = "a") => newNight(setup, { dice: seededDice(seed) });

/** A one-set night with real dice. */
export const hosted = (players = THIRTEEN, rules = {}) =>
  seated({ players, sets: 1, realDice: true, ...rules });

/** Opens a night's screen, which can also give the night as it is stored. */
export async function openNight(game: NightGame, options = {}) {
  const screen = await openScreen(playGame({ game }), options);
  const stored = async () => (await openGame(screen.store, game.header.meta.id)).game as NightGame;
  return { ...screen, stored };
}

/** The names at a table in the order shown: the upper team, then the lower. */
export function namesAt({ state }: NightGame, table: number) {
  const { seats } = tablesOf(state)[table - 1];
  return [0, 2, 1, 3].map((seat) => state.players[seats[seat]]?.name ?? "Ghost");
}
