import type { LocalMatchOptions } from "@rattlecup/client/match";
import type { Game } from "@rattlecup/engine";

/** A game to be played at this keyboard: a new one, or one that came out of the store. */
export type LocalGameProps<G extends Game> = Omit<
  LocalMatchOptions<G>,
  "store" | "coach" | "wasSetUp"
>;
