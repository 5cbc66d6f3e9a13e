import {
  afterEvent,
  eventSchema,
  openRoom,
  type Place,
  type Room,
  type RoomEvent,
  type Seat,
  seatIn,
} from "@rattlecup/protocol";
import * as v from "valibot";
import { eventBytes } from "../storage/sizes.ts";
import type { EventRow } from "../storage/store.ts";
import type { Change } from "./change.ts";
import { type RoomLimits, Shares } from "./shares.ts";
import { Tokens } from "./tokens.ts";

/** Says what should happen in a room: a change, nothing, or a thrown `Rejection`. */
export type Decision = (log: Log) => Change | undefined;

/** The row that stores a change as a room's event `id`. */
export function rowFor(code: string, id: number, change: Change): EventRow {
  const { tokenHash = null, request = null, ...event } = change;
  const body = JSON.stringify({ ...event, time: Date.now() });
  return { code, id, body, token_hash: tokenHash, request };
}

/** An event, and the room after it. */
interface Step {
  readonly event: RoomEvent;
  readonly room: Room;
}

/** What an event of the largest night takes in memory besides its text, most of it the game's state. */
const MEMORY_PER_EVENT = 3000;

/** A process's copy of a room's stored events, and what they add up to. */
export class Log {
  readonly secret: string;
  readonly tokens = new Tokens();
  readonly shares: Shares;
  /** The time of its latest event by the clock, which need not be the last if that was set back. */
  activeAt = 0;
  #room: Room;
  /** When it became someone's move, by this process's steady clock. */
  #movedAt = 0;
  readonly #bodies: string[];
  readonly #requests = new Set<string>();

  constructor(secret: string, opening: EventRow, limits: RoomLimits) {
    const event = eventIn(opening);
    this.shares = new Shares(limits);
    this.secret = secret;
    this.#room = openRoom(opening.code, event);
    this.#bodies = [opening.body];
    this.shares.count(this.#room, event, eventBytes(opening));
    this.#noteTimes(true);
  }

  get room(): Room {
    return this.#room;
  }

  /** About how much memory it takes up. Text can take two bytes a character there. */
  get bytesInMemory(): number {
    const { events, bytes } = this.shares.total;
    return events * MEMORY_PER_EVENT + 2 * bytes;
  }

  /** For how long it has been the same move. Setting the clock back or forward doesn't change it. */
  get waitedMs(): number {
    return performance.now() - this.#movedAt;
  }

  /** The room as it would be with one more row. Throws if the engine does not accept it. */
  after(row: EventRow): Step {
    const event = eventIn(row);
    return { event, room: afterEvent(this.#room, event, this.secret) };
  }

  /** Takes in a row that has been stored. */
  add(row: EventRow, { event, room }: Step = this.after(row)): void {
    this.shares.count(this.#room, event, eventBytes(row));
    const news = room.deviceNews;
    if (news?.id === row.id) this.tokens.follow(news, row.token_hash);
    else if (row.token_hash) this.tokens.join(row.token_hash, this.#room.nextSeat, row.id);
    if (row.request) this.#requests.add(row.request);
    this.#bodies.push(row.body);
    const hasMoved = room.movedAt !== this.#room.movedAt;
    this.#room = room;
    this.#noteTimes(hasMoved);
  }

  /** Up to `count` events after the one with that id, as JSON. */
  bodiesAfter(id: number, count: number): string[] {
    return this.#bodies.slice(id, id + count);
  }

  /** The seat that a token belongs to, unless that seat has been removed or taken back. */
  seatFor(tokenHash: string | undefined): Seat | undefined {
    const { standing, seat } = this.placeOf(tokenHash);
    return standing === "seated" ? seatIn(this.#room, seat) : undefined;
  }

  /** Like {@link Log.seatFor}, but a stand-in's token has none. */
  ownSeatFor(tokenHash: string | undefined): Seat | undefined {
    return this.placeOf(tokenHash).isStandIn ? undefined : this.seatFor(tokenHash);
  }

  /** Where a token stands in this room. */
  placeOf(tokenHash: string | undefined): Place {
    return this.tokens.placeOf(this.#room, tokenHash);
  }

  /** Whether a request has been played already. */
  has(request: string): boolean {
    return this.#requests.has(request);
  }

  #noteTimes(hasMoved: boolean): void {
    const { changedAt, movedAt } = this.#room;
    this.activeAt = Math.max(this.activeAt, changedAt);
    if (hasMoved) this.#movedAt = performance.now() - Math.max(0, Date.now() - movedAt);
  }
}

const storedEventSchema = v.pipe(v.string(), v.parseJson(), eventSchema);

function eventIn({ code, id, body }: EventRow): RoomEvent {
  const event = v.safeParse(storedEventSchema, body);
  if (!event.success) throw new Error(`Event ${id} of room ${code} can't be read.`);
  return event.output;
}
