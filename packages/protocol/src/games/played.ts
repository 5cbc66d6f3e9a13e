import type { Game, GameKind, GameKinds } from "@rattlecup/engine";
import type { VariantPadTypes } from "@rattlecup/engine/scorepad";
import type { VariantTypes } from "@rattlecup/engine/yahtzee";

/** The engine's `GameKinds` as the apps play them: Yahtzee and its score pad may have any card. */
export interface PlayedKinds extends Omit<GameKinds, "yahtzee" | "scorepad"> {
  readonly yahtzee: VariantTypes;
  readonly scorepad: VariantPadTypes;
}

/** A game of any kind and any variant. Its `kind` tells which. */
export type PlayedGame = { [Kind in GameKind]: Game<PlayedKinds[Kind]> }[GameKind];
