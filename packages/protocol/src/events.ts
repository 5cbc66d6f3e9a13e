import { BOT_LEVELS, parseStoredName } from "@rattlecup/engine";
import * as v from "valibot";
import { ROOM_KINDS } from "./games/kinds.ts";
import { CODE_PATTERN } from "./link.ts";
import { hex256Schema, indexSchema } from "./schemas.ts";

/** The longest nonce, in UTF-16 code units. */
export const MAX_NONCE_LENGTH = 256;

/** How often a quiet stream sends a comment, to show that it is alive. */
export const HEARTBEAT_MS = 10_000;

/** How soon players expect each other to move. */
export const PACES = ["live", "days"] as const;

/** One of {@link PACES}. */
export type Pace = (typeof PACES)[number];

/** A room's code. */
export const codeSchema = v.pipe(v.string(), v.regex(CODE_PATTERN));

/** A name that the engine accepts, and that is therefore safe to show. */
export const nameSchema = v.pipe(v.unknown(), v.transform(acceptedName), v.string());

const nonce = v.optional(v.pipe(v.string(), v.maxLength(MAX_NONCE_LENGTH)));
const seat = indexSchema;
const pace = v.optional(v.picklist(PACES));
const isLocked = v.optional(v.boolean());
const time = v.pipe(indexSchema, v.maxValue(Date.UTC(9999)));

/** A game's set-up, short of the players who take seats. The engine checks what is in it. */
const setup = v.record(v.string(), v.unknown());

/** One line of a room's log. The log is stored, so its events may gain fields but never lose any. */
export const eventSchema = v.variant("type", [
  v.object({
    type: v.literal("opened"),
    time,
    game: v.picklist(ROOM_KINDS),
    commitment: hex256Schema,
    setup,
    pace,
    /** In a rematch, last game's players in this game's order. */
    expected: v.optional(v.array(nameSchema)),
    /** In a rematch, last game's room. Its owners' tokens are what lets them have their seats. */
    previous: v.optional(codeSchema),
    isLocked,
  }),
  v.object({
    type: v.literal("configured"),
    time,
    setup,
    pace,
    isLocked,
    /** The seat whose name on the roster this corrects. */
    renamed: v.optional(v.object({ seat, name: nameSchema })),
  }),
  v.object({
    type: v.literal("joined"),
    time,
    seat,
    name: nameSchema,
    bot: v.optional(v.picklist([...BOT_LEVELS, "custom"])),
    nonce,
  }),
  v.object({
    type: v.literal("removed"),
    time,
    seat,
    /** The host's seat, if this person was turned out and can't come back unasked. */
    by: v.optional(seat),
  }),
  v.object({ type: v.literal("readmitted"), time, seat }),
  v.object({
    type: v.literal("device"),
    time,
    seat,
    change: v.picklist(["passed", "asked", "admitted", "refused", "reclaimed", "returned"]),
    /** The seat that answered a request. */
    by: v.optional(seat),
    /** The device that passed the seat on or took it back, as the id of the event that seated it. */
    from: v.optional(indexSchema),
  }),
  v.object({
    type: v.literal("started"),
    time,
    seat,
    nonce,
    /** The seats in playing order, where that is not the order joined. */
    order: v.optional(v.array(seat)),
  }),
  v.object({
    type: v.literal("entry"),
    time,
    entry: v.unknown(),
    /** The seat that sent it. The computer's moves have none. */
    seat: v.optional(seat),
    /** At a night, the sender's own name for the move, by which its device knows it again. */
    moveId: v.optional(v.string()),
    /** Whether it came from a stand-in's device, and not from the seat's owner. */
    isStandIn: v.optional(v.literal(true)),
    secret: v.optional(hex256Schema),
  }),
  v.object({
    type: v.literal("handed-over"),
    time,
    seat,
    hasResigned: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal("returned"), time, seat }),
  v.object({ type: v.literal("new-host"), time, seat }),
  v.object({ type: v.literal("rematch"), time, code: codeSchema }),
]);

/** See {@link eventSchema}. */
export type RoomEvent = v.InferOutput<typeof eventSchema>;

/** Who is there at the moment. It is no part of the log. */
export const presenceSchema = v.object({
  connected: v.array(seat),
  /** How many are looking on without a seat. */
  watchers: indexSchema,
  /** The seat that has kept the others waiting for so long that they may hand it over. */
  silent: v.optional(seat),
});

/** See {@link presenceSchema}. */
export type Presence = v.InferOutput<typeof presenceSchema>;

function acceptedName(name: unknown): string | undefined {
  try {
    return parseStoredName(name);
  } catch {
    return undefined;
  }
}
