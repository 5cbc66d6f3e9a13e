import { nameKey } from "@rattlecup/engine";
import { hostOf, isComputer, type Room, roomRules, type Seat, seatIn } from "@rattlecup/protocol";
import { Rejection } from "../errors.ts";
import type { Settings } from "../settings.ts";
import { type Change, leadsToEnd } from "./change.ts";

/** How much one room may hold. */
export type RoomLimits = Pick<Settings, "maxEvents" | "maxRoomBytes">;

interface Usage {
  events: number;
  bytes: number;
}

/** A guest's share, and the host's reserve, are the room's limits divided by this. */
const SHARES = 10;

/**
 * Who has used how much of a room. Each guest has a share of it, and the host has a reserve beyond
 * its limits. What a game needs in order to finish comes out of neither.
 */
export class Shares {
  /** What the whole log has used. */
  readonly total: Usage = { events: 0, bytes: 0 };
  readonly #limits: RoomLimits;
  readonly #reserve: Usage = { events: 0, bytes: 0 };
  readonly #bySeat = new Map<number, Usage>();
  /** What was used in each place that has been given up. Whoever takes that place carries on from it. */
  readonly #vacated = new Map<string, Usage[]>();

  constructor(limits: RoomLimits) {
    this.#limits = limits;
  }

  /** Counts an event that has been stored, given the room before it. */
  count(room: Room, event: Change, bytes: number): void {
    if (event.type === "joined") {
      const used = this.#vacated.get(placeOf(room, event))?.pop();
      this.#bySeat.set(event.seat, used ?? { events: 0, bytes: 0 });
    }
    // In an open lobby, a seat may have inherited what a stranger used up.
    if (event.type === "started" && roomRules(room.kind).seating === "open") {
      for (const { seat } of room.seats) this.#bySeat.set(seat, { events: 0, bytes: 0 });
    }
    const seat = seatBehind(room, event);
    const payer = seat === hostOf(room)?.seat ? this.#reserveIfFull() : this.#usageOf(seat);
    const isCharged = payer && !leadsToEnd(room, event, seatIn(room, seat));
    for (const usage of isCharged ? [this.total, payer] : [this.total]) {
      usage.events++;
      usage.bytes += bytes;
    }
    if (event.type === "removed") this.#vacate(room, event.seat);
  }

  /** Throws a 429 if there is no space for a change that the game could finish without. */
  assertSpace(room: Room, change: Change, asker: Seat | undefined): void {
    const { maxEvents, maxRoomBytes } = this.#limits;
    const seat = seatBehind(room, change);
    const host = hostOf(room)?.seat;
    const isHost = host !== undefined && (change.type === "removed" ? asker?.seat : seat) === host;
    if (this.#hasUsed(this.total, 1) && (!isHost || this.#hasUsed(this.#reserve, SHARES))) {
      const message = `A room holds up to ${maxEvents} events and ${maxRoomBytes} bytes.`;
      throw new Rejection(429, "too-many-events", message);
    }
    const used = isHost ? undefined : this.#usageOf(seat);
    if (used && this.#hasUsed(used, SHARES)) {
      const message = "This seat has made too many changes here. Ask the host to make this one.";
      throw new Rejection(429, "too-many-events", message);
    }
  }

  #hasUsed({ events, bytes }: Usage, parts: number): boolean {
    const { maxEvents, maxRoomBytes } = this.#limits;
    return events >= Math.floor(maxEvents / parts) || bytes >= maxRoomBytes / parts;
  }

  #reserveIfFull(): Usage | undefined {
    return this.#hasUsed(this.total, 1) ? this.#reserve : undefined;
  }

  #usageOf(seat: number | undefined): Usage | undefined {
    return seat === undefined ? undefined : this.#bySeat.get(seat);
  }

  #vacate(room: Room, number: number): void {
    const [seat, used] = [seatIn(room, number), this.#bySeat.get(number)];
    if (!seat || !used) return;
    const place = placeOf(room, seat);
    this.#vacated.set(place, [...(this.#vacated.get(place) ?? []), used]);
    this.#bySeat.delete(number);
  }
}

/** With a roster, a place is a name on it. Otherwise anyone can take any name, so all are alike. */
function placeOf({ kind }: Room, { name }: Pick<Seat, "name">): string {
  return roomRules(kind).seating === "roster" ? nameKey(name) : "";
}

/** The seat whose doing an event is, if it is any seat's. */
function seatBehind(room: Room, event: Change): number | undefined {
  switch (event.type) {
    case "configured":
    case "readmitted":
      return hostOf(room)?.seat;
    case "joined":
      return isComputer(event) ? hostOf(room)?.seat : event.seat;
    case "device":
      return event.change === "asked" ? undefined : (event.by ?? event.seat);
    case "opened":
    case "new-host":
    case "rematch":
      return undefined;
    default:
      return event.seat;
  }
}
