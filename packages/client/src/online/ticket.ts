import {
  codeSchema,
  hex256Schema,
  indexSchema,
  nameSchema,
  ROOM_KINDS,
  randomHex,
  readServer,
} from "@rattlecup/protocol";
import * as v from "valibot";

const TICKET_VERSION = 1;

/** How long a finished game's ticket is kept, for the way to its rematch. */
const KEPT_AFTER_END_MS = 90 * 24 * 60 * 60 * 1000;

const ticketSchema = v.object({
  version: v.literal(TICKET_VERSION),
  server: v.pipe(v.string(), v.transform(readServer)),
  code: codeSchema,
  game: v.picklist(ROOM_KINDS),
  name: nameSchema,
  seat: indexSchema,
  token: hex256Schema,
  /** The hash of the secret, as it was first seen. */
  commitment: hex256Schema,
  /** The nonce that this device sent on joining. The person who made the room sent none then. */
  joinNonce: v.optional(hex256Schema),
  /** What is added if this seat starts the game. */
  startNonce: hex256Schema,
  /** In milliseconds since 1970. */
  joinedAt: v.number(),
  /** Whether the game was seen to end, so that a list of games to carry on can leave it out. */
  isOver: v.optional(v.boolean()),
  /** When that was. Without it, the time of joining stands in. */
  endedAt: v.optional(v.number()),
  /** For a seat that came from another device: the id of the event that brought it here. */
  since: v.optional(indexSchema),
  /** Whether this device only plays the seat's turns, and so has no seat in a rematch. */
  isStandIn: v.optional(v.boolean()),
  /** The id of the latest news of devices that the player has seen and put away. */
  newsSeen: v.optional(indexSchema),
  /** Whether the player has taken the room off their list. Opening it puts it back. */
  isHidden: v.optional(v.boolean()),
  /**
   * Since when the server has said that the room or the seat is gone. The seat is then in no list,
   * but its token is kept, because the server may only have the wrong database or the wrong time.
   */
  goneAt: v.optional(v.number()),
  /** The moves at a night that the server has not answered yet, in the order made. */
  outbox: v.optional(
    v.array(
      v.object({
        id: v.string(),
        at: indexSchema,
        move: v.looseObject({ type: v.string() }),
        /** Whom the move was made for: each by number, or by name if the room had yet to hear of them. */
        teams: v.optional(v.array(v.array(v.union([indexSchema, v.string()])))),
      }),
    ),
  ),
  holds: v.optional(v.object({ at: indexSchema, held: v.array(indexSchema) })),
});

/** A remembered seat. Whoever has it can move for that seat, so it stays on its device. */
export type Ticket = v.InferOutput<typeof ticketSchema>;

/** The ticket for a seat that has just been taken. */
export function newTicket(seat: Omit<Ticket, "version" | "startNonce" | "joinedAt">): Ticket {
  return { version: TICKET_VERSION, ...seat, startNonce: randomHex(), joinedAt: Date.now() };
}

/** Reads a ticket that was stored as JSON. Throws a sentence if it is damaged or too new. */
export function readTicket(text: string): Ticket {
  let version: unknown;
  try {
    const stored = JSON.parse(text.trim());
    version = stored.version;
    return v.parse(ticketSchema, stored);
  } catch {
    const isNewer = typeof version === "number" && version > TICKET_VERSION;
    throw new Error(`This remembered seat ${isNewer ? "needs a newer Rattlecup" : "is damaged"}.`);
  }
}

/** A move with its sender's own name for it, and how many entries the game had when it was made. */
export type QueuedMove = NonNullable<Ticket["outbox"]>[number];

/** A ticket once its server has found the seat, or has not. With no news, it is the same object. */
export function withSeatFound(ticket: Ticket, isFound: boolean, now = Date.now()): Ticket {
  if (isFound === (ticket.goneAt === undefined)) return ticket;
  return { ...ticket, goneAt: isFound ? undefined : now };
}

/** Whether a rematch keeps a seat for this ticket from the game before. */
export function keepsSeatInRematch({ isStandIn, goneAt }: Ticket): boolean {
  return !isStandIn && goneAt === undefined;
}

/** Whether a ticket's game ended so long ago that its device should forget it. */
export function isSpent({ isOver = false, endedAt, joinedAt }: Ticket, now = Date.now()): boolean {
  return isOver && now - (endedAt ?? joinedAt) > KEPT_AFTER_END_MS;
}
