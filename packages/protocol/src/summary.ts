import * as v from "valibot";
import { codeSchema, nameSchema } from "./events.ts";
import { indexSchema } from "./schemas.ts";

/** The most rooms that one request can ask about. */
export const MAX_SUMMARIES = 50;

/** How a room stands for one of its seats, in the few facts that a list of games needs. */
export const roomSummarySchema = v.object({
  /** `gone` means the room or the seat. An `expired` room may come back. */
  status: v.picklist(["lobby", "playing", "finished", "expired", "gone"]),
  /** The card of a game of Yahtzee, if it is not Yahtzee's own. */
  variant: v.optional(v.object({ name: nameSchema })),
  /** The other players. A night has too many to name. */
  rivals: v.optional(v.array(nameSchema), []),
  /** Whose move it is, unless it is this seat's. */
  mover: v.optional(nameSchema),
  isMyTurn: v.optional(v.boolean()),
  isHost: v.optional(v.boolean()),
  isAway: v.optional(v.boolean()),
  hasResigned: v.optional(v.boolean()),
  computerTurns: v.optional(indexSchema),
  /** The name of a seat that someone is asking for, if this player can let them in. */
  asking: v.optional(nameSchema),
  /** If another device has come to this seat since the one that asks, the id of that event. */
  laterDevice: v.optional(indexSchema),
  /** The code of a rematch that has not started, and that this player has not joined. */
  rematch: v.optional(codeSchema),
});

/** See {@link roomSummarySchema}. */
export type RoomSummary = v.InferOutput<typeof roomSummarySchema>;

/** Where a token stands in a room, and its seat if it has or wants one. */
export const placeSchema = v.object({
  standing: v.picklist(["seated", "asking", "refused", "shut-out", "removed", "none"]),
  seat: v.optional(indexSchema),
  /** The id of the event that gave this token its seat. */
  since: v.optional(indexSchema),
  /** Whether it may only play the seat's turns. */
  isStandIn: v.optional(v.boolean()),
});

/** See {@link placeSchema}. */
export type Place = v.InferOutput<typeof placeSchema>;
