import { randomHex } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import { commitmentTo, randomCode } from "../play/secrets.ts";
import { MEGABYTE, type Settings } from "../settings.ts";
import type { News } from "../storage/database.ts";
import type { EventRow, Store } from "../storage/store.ts";
import type { Change } from "./change.ts";
import { type ChangeHooks, LiveRoom } from "./live-room.ts";
import { Log, rowFor } from "./log.ts";
import { RoomCache } from "./room-cache.ts";

/** What {@link Rooms} needs to know of the rest of the server. */
export interface RoomsHooks extends ChangeHooks {
  isWatched(code: string): boolean;
  /** Rooms that were last active before this time have expired. */
  expiredBefore(): number;
}

/** The rooms in this process's memory, which are loaded when wanted and forgotten when idle. */
export class Rooms {
  readonly #store: Store;
  readonly #hooks: RoomsHooks;
  readonly #settings: Settings;
  readonly #rooms: RoomCache;
  readonly #loading = new Map<string, Promise<LiveRoom | undefined>>();

  constructor(settings: Settings, store: Store, hooks: RoomsHooks) {
    this.#settings = settings;
    this.#rooms = new RoomCache(settings.maxCacheMb * MEGABYTE);
    this.#store = store;
    this.#hooks = {
      ...hooks,
      onChange: (live) => {
        this.#rooms.keep(live);
        hooks.onChange(live);
      },
    };
  }

  /** Makes a room with a fresh code and secret, and the first events for its commitment. */
  async create(firstEvents: (commitment: string) => Change[]): Promise<LiveRoom> {
    const secret = randomHex();
    const changes = firstEvents(commitmentTo(secret));
    for (;;) {
      const code = randomCode();
      const rows = changes.map((change, index) => rowFor(code, index + 1, change));
      const isAdded = await this.#store.addRoom(code, secret, rows);
      const live = isAdded && this.#admit(secret, rows);
      if (live) return live;
    }
  }

  /** The room with that code, if there is one. An expired room is kept for a while, but not served. */
  async find(code: string): Promise<LiveRoom | "expired" | undefined> {
    const live = this.#rooms.get(code) ?? (await this.#load(code));
    if (!live) return undefined;
    this.#rooms.keep(live);
    if (this.#hasExpired(live)) await live.catchUp();
    return this.#hasExpired(live) ? "expired" : live;
  }

  /** Follows another process's news of an event. Rooms that nobody watches catch up when used. */
  hear({ code, id = 0 }: News): void {
    if (this.#hooks.isWatched(code)) this.#rooms.get(code)?.reach(id).catch(logFailure);
  }

  /** Frees the memory of rooms that nobody is using. */
  forgetIdle(): void {
    this.#rooms.trim();
  }

  #hasExpired({ log }: LiveRoom): boolean {
    return log.activeAt < this.#hooks.expiredBefore();
  }

  #load(code: string): Promise<LiveRoom | undefined> {
    const loading =
      this.#loading.get(code) ?? this.#read(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  async #read(code: string): Promise<LiveRoom | undefined> {
    const secret = await this.#store.secretOf(code);
    return secret ? this.#admit(secret, await this.#store.eventsAfter(code, 0)) : undefined;
  }

  #admit(secret: string, [opening, ...rest]: readonly EventRow[]): LiveRoom | undefined {
    if (!opening) return undefined;
    const log = new Log(secret, opening, this.#settings);
    for (const row of rest) log.add(row);
    const live = new LiveRoom(log, this.#store, this.#hooks);
    this.#rooms.keep(live);
    return live;
  }
}
