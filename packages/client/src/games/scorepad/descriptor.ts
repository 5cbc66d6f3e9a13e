import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { DICE_COUNT } from "@rattlecup/engine/yahtzee";
import type { GameDescriptor } from "../descriptor.ts";
import { detailsOf } from "../yahtzee/feats.ts";

/** The faces of a die. */
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** Yahtzee with real dice. */
export const scorepadDescriptor: GameDescriptor<VariantPadGame> = {
  title: "Yahtzee score pad",
  totalUnit: "point",
  hasUndo: true,
  hasHints: true,
  hasReview: false,
  isForRealDice: true,
  holding: {
    afterMove: () => [],
    isSameTurn: (before, after) =>
      before.state.turns.flat().length === after.state.turns.flat().length,
    canHold: (_game, faces) =>
      faces.length <= DICE_COUNT && faces.every((face) => FACES.includes(face)),
    keptBy: () => [],
  },
  detailsOf,
  variantOf: ({ state }) => state.variant,
  roundOf: ({ state }) => state.round,
};
