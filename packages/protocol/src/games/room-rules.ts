import type { Game } from "@rattlecup/engine";

/** The moves of a game. */
export type MoveOf<G extends Game> = Parameters<G["play"]>[0];
