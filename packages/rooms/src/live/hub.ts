import { logFailure } from "../errors.ts";
import { Limits } from "../http/limits.ts";
import { Space } from "../http/space.ts";
import { EventStream, type StreamOptions } from "../http/stream.ts";
import { HOUR_MS, type MoveTimeouts } from "../play/turns.ts";
import { Pusher } from "../push/pusher.ts";
import type { Settings } from "../settings.ts";
import { Store } from "../storage/store.ts";
import { Audiences } from "./audiences.ts";
import { Computers } from "./computers.ts";
import type { LiveRoom } from "./live-room.ts";
import { Rooms } from "./rooms.ts";
import { Sweeper } from "./sweeper.ts";

const TICK_MS = 500;

/**
 * The parts of a running server, joined up, and the chores that keep them going. While no room has
 * a stream open, the chores ask the database nothing.
 */
export class Hub {
  readonly settings: Settings;
  readonly moveTimeouts: MoveTimeouts;
  readonly pusher: Pusher;
  readonly limits: Limits;
  readonly space: Space;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly computers: Computers;
  readonly sweeper: Sweeper;
  readonly #audiences: Audiences;
  readonly #streams = new Set<EventStream>();
  readonly #timers: NodeJS.Timeout[];
  #isDraining = false;
  #hasPickedUp = false;

  constructor(settings: Settings) {
    this.settings = settings;
    this.moveTimeouts = {
      live: settings.silenceSeconds * 1000,
      days: settings.slowSilenceHours * HOUR_MS,
    };
    this.limits = new Limits(settings);
    this.store = new Store(settings, {
      onNews: (news) => (news.id ? this.rooms.hear(news) : this.#audiences.hear(news.code)),
      onGap: () => this.#audiences.catchUp(),
    });
    this.space = new Space(settings, this.store);
    this.#audiences = new Audiences(this.store, this.moveTimeouts);
    this.pusher = new Pusher({
      settings,
      store: this.store,
      audiences: this.#audiences,
      moveTimeouts: this.moveTimeouts,
      findRoom: (code) => this.rooms.find(code),
      expiredBefore: () => this.sweeper.expiredBefore(),
    });
    this.computers = new Computers(settings.computerPauseMs);
    this.sweeper = new Sweeper(this.store, settings.expiryDays);
    this.rooms = new Rooms(settings, this.store, {
      onChange: (live) => {
        this.#audiences.of(live.room.code)?.refresh(true);
        this.computers.plan(live);
      },
      onStored: (live) => this.pusher.follow(live),
      isWatched: (code) => this.#audiences.of(code) !== undefined,
      expiredBefore: () => this.sweeper.expiredBefore(),
    });
    this.#timers = [
      this.#repeat(async () => this.#tickMemory()),
      this.#repeat(() => this.#audiences.tick()),
      this.#repeat(() => this.#followOthers()),
      this.#repeat(() => this.#pickUpWork()),
    ];
  }

  /** Opens a stream of a room's events, which lasts until the signal aborts or its time is up. */
  async openStream(
    live: LiveRoom,
    address: string,
    signal: AbortSignal,
    options: Omit<StreamOptions, "admit" | "onEnd" | "isServerless">,
  ): Promise<Response> {
    const glance = options.isOnce && (await this.#audiences.glanceAt(live));
    const uncount = this.limits.countStream(address);
    const stream: EventStream = new EventStream({
      ...options,
      isServerless: this.settings.isServerless,
      admit: (listener) =>
        glance
          ? { audience: glance, leave: () => undefined }
          : this.#audiences.admit(live, listener),
      onEnd: () => {
        uncount();
        this.#streams.delete(stream);
        if (!glance && options.seat !== undefined) this.pusher.followLeaving(live);
      },
    });
    this.#streams.add(stream);
    signal.addEventListener("abort", () => stream.end());
    if (signal.aborted || this.#isDraining) stream.end();
    return stream.response;
  }

  /** Ends the streams and the chores. Requests are still answered. */
  drain(): void {
    this.#isDraining = true;
    this.computers.stop();
    this.pusher.stop();
    for (const timer of this.#timers) clearInterval(timer);
    for (const stream of this.#streams) stream.end();
  }

  /** Runs a chore now and at intervals, never twice at once. */
  #repeat(chore: () => Promise<void>): NodeJS.Timeout {
    let isRunning = false;
    const run = async (): Promise<void> => {
      if (isRunning) return;
      isRunning = true;
      await chore().catch((error: unknown) => this.#isDraining || logFailure(error));
      isRunning = false;
    };
    void run();
    return setInterval(run, TICK_MS).unref();
  }

  #tickMemory(): void {
    for (const stream of this.#streams) stream.tick();
    for (const live of this.#audiences.rooms()) this.computers.plan(live);
    this.pusher.tick();
    this.rooms.forgetIdle();
  }

  /** Keeps up with other processes: by their news if it is being heard, and otherwise by asking. */
  async #followOthers(): Promise<void> {
    const codes = this.#audiences.rooms().map(({ room }) => room.code);
    if (await this.store.listenWhile(codes.length > 0)) return;
    for (const code of codes) this.#audiences.hear(code);
    for (const news of await this.store.latestEvents(codes)) this.rooms.hear(news);
  }

  /** Once, as soon as the database answers: takes up the work that an earlier process left. */
  async #pickUpWork(): Promise<void> {
    if (this.#hasPickedUp) return;
    const codes = await this.store.computersTurns();
    this.#hasPickedUp = true;
    this.pusher.pickUpIfDue();
    // One unreadable room must not hold up the others.
    for (const code of codes) await this.#pickUp(code).catch(logFailure);
  }

  async #pickUp(code: string): Promise<void> {
    const live = await this.rooms.find(code);
    if (live && live !== "expired") this.computers.plan(live);
  }
}
