import type { Presence } from "@rattlecup/protocol";
import { canLead, type Room, seatIn } from "@rattlecup/protocol";
import { type MoveTimeouts, silentSeat } from "../play/turns.ts";
import type { LiveRoom } from "./live-room.ts";

/** One open stream. */
export interface Listener {
  /** Nothing for someone who is watching. */
  readonly seat: number | undefined;
  /** There may be something new to send. */
  wake(): void;
}

/** Who is connected to a room through one process. */
export interface LocalPresence {
  readonly seats: readonly number[];
  readonly watchers: number;
}

/** A seat stays connected this long after its stream ends, which covers a reload or a renewal. */
export const LINGER_MS = 2000;

/** Those who follow one room: through this process, and as last heard through the others. */
export class Audience {
  readonly live: LiveRoom;
  /** The room's {@link Presence} as JSON, made once for all of its streams. */
  presence = "";
  elsewhere: readonly LocalPresence[] = [];
  readonly #moveTimeouts: MoveTimeouts;
  readonly #listeners = new Set<Listener>();
  readonly #leftAt = new Map<number, number>();
  #hostSeen: { readonly host?: number; readonly time: number };

  constructor(live: LiveRoom, moveTimeouts: MoveTimeouts) {
    this.live = live;
    this.#moveTimeouts = moveTimeouts;
    this.#hostSeen = { host: live.room.host, time: performance.now() };
  }

  /** Whether nobody is connected through this process any more. */
  get isEmpty(): boolean {
    return this.#listeners.size === 0 && this.here().seats.length === 0;
  }

  /** Adds a stream, until the returned function is called. */
  admit(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (listener.seat !== undefined) this.#leftAt.set(listener.seat, performance.now());
    };
  }

  /** Who is connected through this process. */
  here(): LocalPresence {
    const seats = new Set<number>();
    let watchers = 0;
    for (const { seat } of this.#listeners) {
      if (seat !== undefined && seatIn(this.live.room, seat)) seats.add(seat);
      else watchers++;
    }
    for (const [seat, time] of this.#leftAt) {
      if (performance.now() - time < LINGER_MS) seats.add(seat);
      else this.#leftAt.delete(seat);
    }
    return { seats: [...seats].sort((a, b) => a - b), watchers };
  }

  /** Works out the presence afresh, and wakes the streams if it or the room has changed. */
  refresh(hasRoomChanged = false): void {
    const presence = JSON.stringify(this.#everyone());
    if (presence === this.presence && !hasRoomChanged) return;
    this.presence = presence;
    for (const listener of this.#listeners) listener.wake();
  }

  /**
   * Who should be host instead, if anyone: the earliest to join of those who are here. A host who
   * has dropped out counts as here until they have been gone for as long as a silence. A lobby
   * waits for its maker, however long that takes.
   */
  newHost(room: Room): number | undefined {
    const { connected } = this.#everyone();
    const { host } = room;
    if (host !== this.#hostSeen.host || connected.some((seat) => seat === host)) {
      this.#hostSeen = { host, time: performance.now() };
    }
    const isExpected = performance.now() - this.#hostSeen.time < this.#moveTimeouts.live;
    const first = room.seats
      .filter(canLead)
      .find(({ seat }) => !room.game || connected.includes(seat) || (seat === host && isExpected));
    return first?.seat === host ? undefined : first?.seat;
  }

  #everyone(): Presence {
    const { room } = this.live;
    const processes = [this.here(), ...this.elsewhere];
    const present = new Set(processes.flatMap(({ seats }) => seats));
    return {
      connected: room.seats.map(({ seat }) => seat).filter((seat) => present.has(seat)),
      watchers: processes.reduce((total, { watchers }) => total + watchers, 0),
      silent: silentSeat(this.live.log, this.#moveTimeouts)?.seat,
    };
  }
}
