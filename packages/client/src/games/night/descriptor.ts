import type { NightGame } from "@rattlecup/engine/night";
import type { GameDescriptor } from "../descriptor.ts";
import { explainLoss } from "./host-words.ts";
import { nightPilot } from "./pilot.ts";

/** A Bunco night, with real dice or on the screen. */
export const nightDescriptor: GameDescriptor<NightGame> = {
  title: "Bunco night",
  totalUnit: "win",
  hasUndo: true,
  hasHints: false,
  hasReview: false,
  pilot: nightPilot,
  explainLoss,
  roundOf: ({ state }) => state.round,
};
