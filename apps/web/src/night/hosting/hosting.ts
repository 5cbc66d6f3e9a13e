import type { NightGame } from "@rattlecup/engine/night";
import type { Table } from "@rattlecup/table/table";

/** What every part of the hosting screen works with: the night as it stands, and how to move. */
export interface Hosting {
  readonly game: NightGame;
  readonly play: Table<NightGame>["play"];
}
