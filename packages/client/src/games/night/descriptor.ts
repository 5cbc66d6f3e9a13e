import type { NightGame } from "@rattlecup/engine/night";
import type { GameDescriptor } from "../descriptor.ts";
import { nightAutoplay } from "./playing/autoplay.ts";

/** A Bunco night, with real dice or on the screen. */
export const nightDescriptor: GameDescriptor<NightGame> = {
  title: "Bunco night",
  totalUnit: "win",
  hasUndo: true,
  hasHints: false,
  hasReview: false,
  isForRealDice: true,
  autoplay: nightAutoplay,
  detailsOf: ({ state }, player) => ({ buncos: state.sheets[player]?.buncos }),
  roundOf: ({ state }) => state.round,
};
