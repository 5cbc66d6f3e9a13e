import type { VariantGame } from "@rattlecup/engine/yahtzee";

/** The round of a game's turn, counting every player's turns from 0. A game from a given card starts late. */
export function roundOfTurn({ header: { config } }: VariantGame, turn: number): number {
  const given = Object.keys(config.card?.boxes ?? {}).length;
  return given + Math.floor(turn / config.players.length) + 1;
}
