import { BOT_LEVELS, parseStoredName } from "@rattlecup/engine";
import * as v from "valibot";
import { ROOM_KINDS } from "./games/kinds.ts";
import { CODE_PATTERN } from "./link.ts";

/** The longest nonce, in UTF-16 code units. */
export const MAX_NONCE_LENGTH = 256;

/** How often a quiet stream sends a comment, to show that it is alive. */
export const HEARTBEAT_MS = 10_000;

/** A whole number from 0 up. */
export const indexSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A token, a secret or a hash. */
export const hex256Schema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** A room's code. */
export const codeSchema = v.pipe(v.string(), v.regex(CODE_PATTERN));

/** A name that the engine accepts, and that is therefore safe to show. */
export const nameSchema = v.pipe(v.unknown(), v.transform(acceptedName), v.string());

const nonce = v.optional(v.pipe(v.string(), v.maxLength(MAX_NONCE_LENGTH)));
const seat = indexSchema;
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
  }),
  v.object({
    type: v.literal("configured"),
    time,
    setup,
    /** The seat whose name on the roster this corrects. */
    renamed: v.optional(v.object({ seat, name: nameSchema })),
  }),
  v.object({
    type: v.literal("joined"),
    time,
    seat,
    name: nameSchema,
    bot: v.optional(v.picklist(BOT_LEVELS)),
    nonce,
  }),
  v.object({ type: v.literal("removed"), time, seat }),
  v.object({ type: v.literal("started"), time, seat, nonce }),
  v.object({
    type: v.literal("entry"),
    time,
    entry: v.unknown(),
    /** Who sent it, in a room whose entries don't say. */
    seat: v.optional(seat),
    secret: v.optional(hex256Schema),
  }),
  v.object({ type: v.literal("handed-over"), time, seat }),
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
