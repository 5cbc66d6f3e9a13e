import { randomUUID } from "node:crypto";
import { logFailure } from "../errors.ts";
import type { MoveTimeouts } from "../play/turns.ts";
import { PRESENCE_LASTS_MS, type PresenceRow, type Store } from "../storage/store.ts";
import { Audience, type Listener, type LocalPresence } from "./audience.ts";
import type { LiveRoom } from "./live-room.ts";

const RENEW_EVERY_MS = PRESENCE_LASTS_MS / 2.5;

/** Every room that has a stream open in this process, with its presence kept in step elsewhere. */
export class Audiences {
  readonly #store: Store;
  readonly #moveTimeouts: MoveTimeouts;
  readonly #process = randomUUID();
  readonly #audiences = new Map<string, Audience>();
  /** What was last stored for each room, as JSON. */
  readonly #stored = new Map<string, string>();
  /** The rooms whose presence in other processes needs reading. */
  readonly #outdated = new Set<string>();
  #renewedAt = -Infinity;

  constructor(store: Store, moveTimeouts: MoveTimeouts) {
    this.#store = store;
    this.#moveTimeouts = moveTimeouts;
  }

  /** The audience of the room with that code, if it has one here. */
  of(code: string): Audience | undefined {
    return this.#audiences.get(code);
  }

  /** Every room that has an audience here. */
  rooms(): LiveRoom[] {
    return [...this.#audiences.values()].map(({ live }) => live);
  }

  /** The seats that are connected to a room, through this process or any other. */
  async connectedTo(code: string): Promise<number[]> {
    return (await this.#everywhere(code)).flatMap(({ seats }) => seats);
  }

  /** A room's audience as it is now, for a reader who does not join it. */
  async glanceAt(live: LiveRoom): Promise<Audience> {
    const audience = new Audience(live, this.#moveTimeouts);
    audience.elsewhere = await this.#everywhere(live.room.code);
    audience.refresh();
    return audience;
  }

  /** Adds a stream to a room, until `leave` is called. */
  admit(live: LiveRoom, listener: Listener): { audience: Audience; leave: () => void } {
    const { code } = live.room;
    const audience = this.of(code) ?? new Audience(live, this.#moveTimeouts);
    if (!this.of(code)) {
      this.#audiences.set(code, audience);
      // Until now, news of this room was not followed.
      this.#outdated.add(code);
      live.catchUp().catch(logFailure);
    }
    const leave = audience.admit(listener);
    audience.refresh();
    return { audience, leave };
  }

  /** Notes that another process's presence in a room has changed. */
  hear(code: string): void {
    if (this.of(code)) this.#outdated.add(code);
  }

  /** Reads every watched room afresh, after news may have been missed. */
  catchUp(): void {
    this.#renewedAt = -Infinity;
    for (const { live } of this.#audiences.values()) live.catchUp().catch(logFailure);
  }

  /**
   * Tells the other processes who is connected here, and reads who is connected there. It also
   * passes on the host's role where that is due.
   */
  async tick(): Promise<void> {
    if (this.#audiences.size === 0) return;
    const isRenewal = performance.now() - this.#renewedAt >= RENEW_EVERY_MS;
    await this.#publish(isRenewal);
    const gathered = new Set(isRenewal ? this.#audiences.keys() : this.#outdated);
    await this.#gather([...gathered]);
    if (isRenewal) this.#renewedAt = performance.now();
    for (const [code, audience] of this.#audiences) {
      audience.refresh();
      if (audience.isEmpty && this.#stored.get(code) === JSON.stringify(audience.here())) {
        this.#audiences.delete(code);
        this.#stored.delete(code);
      } else if (gathered.has(code) || !this.#outdated.has(code)) await passOnHost(audience);
    }
  }

  async #everywhere(code: string): Promise<LocalPresence[]> {
    const rows = await this.#store.presenceIn([code], this.#process);
    return rows.map(presenceOf).concat(this.of(code)?.here() ?? []);
  }

  async #publish(isRenewal: boolean): Promise<void> {
    const rows: PresenceRow[] = [];
    const changed = new Map<string, string>();
    for (const [code, audience] of this.#audiences) {
      const local = audience.here();
      const text = JSON.stringify(local);
      if (text !== this.#stored.get(code)) changed.set(code, text);
      else if (!isRenewal) continue;
      const seats = JSON.stringify(local.seats);
      rows.push({ ...local, seats, code, process: this.#process, seen_at: Date.now() });
    }
    await this.#store.savePresence(rows, [...changed.keys()]);
    for (const [code, text] of changed) this.#stored.set(code, text);
  }

  async #gather(codes: readonly string[]): Promise<void> {
    this.#outdated.clear();
    const rows = await this.#store.presenceIn(codes, this.#process);
    for (const code of codes) {
      const audience = this.of(code);
      if (audience) audience.elsewhere = [];
    }
    for (const row of rows) {
      const audience = this.of(row.code);
      if (audience) audience.elsewhere = [...audience.elsewhere, presenceOf(row)];
    }
  }
}

function presenceOf({ seats, watchers }: PresenceRow): LocalPresence {
  return { seats: JSON.parse(seats), watchers };
}

async function passOnHost(audience: Audience): Promise<void> {
  const { live } = audience;
  if (live.room.game?.isOver || audience.newHost(live.room) === undefined) return;
  await live.change(({ room }) => {
    const seat = audience.newHost(room);
    return seat === undefined ? undefined : { type: "new-host", seat };
  });
}
