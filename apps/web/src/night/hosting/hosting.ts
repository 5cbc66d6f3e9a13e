import type { Match } from "@rattlecup/client/match";
import type { NightGame } from "@rattlecup/engine/night";

/** What every part of the hosting screen works with: the night as it stands, and how to move. */
export interface Hosting {
  readonly game: NightGame;
  readonly play: Match<NightGame>["play"];
}
