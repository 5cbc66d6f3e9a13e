import { gameTitle } from "@rattlecup/client/games";
import { type Variant, variantOf } from "@rattlecup/engine/yahtzee";
import type { Room } from "@rattlecup/protocol";
import { clip } from "../../platform/terminal/fit.ts";

/** What leaves room in the title bar for the room's code. */
const NAME_WIDTH = 19;

/** The card that a room plays on, if its game has one. */
export function variantIn({ kind, setup }: Room): Variant | undefined {
  return kind === "yahtzee" ? variantOf(setup) : undefined;
}

/** A room's game in a few words. */
export function titleOf(room: Room): string {
  return clip(gameTitle(room.kind, variantIn(room)), NAME_WIDTH);
}
