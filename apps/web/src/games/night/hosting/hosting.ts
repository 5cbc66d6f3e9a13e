import type { Match } from "@rattlecup/client/match";
import type { NightGame, NightMove } from "@rattlecup/engine/night";

/** What every part of the hosting screen works with: the night as it stands, and how to move. */
export interface Hosting {
  readonly game: NightGame;
  readonly play: Match<NightGame>["play"];
  /** Whether a move is this device's to make. A host's can make any. */
  readonly may?: (move: NightMove) => boolean;
}
