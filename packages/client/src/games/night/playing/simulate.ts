import { seededDice } from "@rattlecup/engine";
import type { NightGame, NightSetup } from "@rattlecup/engine/night";
import { newNight } from "../setup/start.ts";

/** Plays a whole night with the engine's dice: the same night for the same seed. */
export function simulateNight(setup: Omit<NightSetup, "realDice">, seed?: string): NightGame {
  let game = newNight(setup, { dice: seed === undefined ? undefined : seededDice(seed) });
  while (!game.isOver) game = game.legalMoves().reduce((next, move) => next.after(move), game);
  return game;
}
