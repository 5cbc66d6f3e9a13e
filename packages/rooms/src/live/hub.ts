import { logFailure } from "../errors.ts";
import { Limits } from "../http/limits.ts";
import { EventStream, type StreamOptions } from "../http/stream.ts";
import type { Settings } from "../settings.ts";
import { Store } from "../storage/store.ts";
import { Audiences, PRESENCE_LASTS_MS } from "./audiences.ts";
import { Computers } from "./computers.ts";
import type { LiveRoom } from "./live-room.ts";
import { Rooms } from "./rooms.ts";

const DAY_MS = 86_400_000;
const TEND_EVERY_MS = 500;
const DELETE_EVERY_MS = 600_000;

/** The parts of a running server, joined up, and the chores that keep them going. */
export class Hub {
  readonly settings: Settings;
  readonly silenceMs: number;
  readonly limits: Limits;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly #audiences: Audiences;
  readonly #computers: Computers;
  readonly #streams = new Set<EventStream>();
  readonly #timers: NodeJS.Timeout[];
  #isDraining = false;

  constructor(settings: Settings) {
    this.settings = settings;
    this.silenceMs = settings.silenceSeconds * 1000;
    this.limits = new Limits(settings);
    this.store = new Store(settings, {
      onNews: (news) => (news.id ? this.rooms.hear(news) : this.#audiences.hear(news.code)),
      onGap: () => this.#audiences.catchUp(),
    });
    this.#audiences = new Audiences(this.store, this.silenceMs);
    this.#computers = new Computers(settings.computerPauseMs);
    this.rooms = new Rooms(this.store, {
      onChange: (live) => {
        this.#audiences.of(live.room.code)?.refresh(true);
        this.#computers.plan(live);
      },
      isWatched: (code) => this.#audiences.of(code) !== undefined,
      expiredBefore: () => this.#expiredBefore(),
    });
    this.#timers = [
      this.#repeat(TEND_EVERY_MS, async () => this.#tendMemory()),
      this.#repeat(TEND_EVERY_MS, () => this.#audiences.tend()),
      this.#repeat(TEND_EVERY_MS, () => this.#pickUpComputers()),
      this.#repeat(DELETE_EVERY_MS, () => this.#deleteExpired()),
    ];
  }

  /** Opens a stream of a room's events, which lasts until the signal aborts or its time is up. */
  openStream(
    live: LiveRoom,
    address: string,
    signal: AbortSignal,
    options: Omit<StreamOptions, "admit" | "onEnd">,
  ): Response {
    const uncount = this.limits.countStream(address);
    const stream: EventStream = new EventStream({
      ...options,
      admit: (listener) => this.#audiences.admit(live, listener),
      onEnd: () => {
        uncount();
        this.#streams.delete(stream);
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
    this.#computers.stop();
    for (const timer of this.#timers) clearInterval(timer);
    for (const stream of this.#streams) stream.end();
  }

  /** Runs a chore now and at intervals, never twice at once. */
  #repeat(everyMs: number, chore: () => Promise<void>): NodeJS.Timeout {
    let isRunning = false;
    const run = async (): Promise<void> => {
      if (isRunning) return;
      isRunning = true;
      await chore().catch((error: unknown) => this.#isDraining || logFailure(error));
      isRunning = false;
    };
    void run();
    return setInterval(run, everyMs).unref();
  }

  #tendMemory(): void {
    for (const stream of this.#streams) stream.tend();
    this.rooms.forgetIdle();
  }

  async #pickUpComputers(): Promise<void> {
    for (const code of await this.store.computersTurns()) {
      // One unreadable room must not hold up the others.
      if (!this.#computers.isPlanned(code)) await this.#pickUp(code).catch(logFailure);
    }
  }

  async #pickUp(code: string): Promise<void> {
    const live = await this.rooms.find(code);
    await live?.catchUp();
    if (live) this.#computers.plan(live);
  }

  #expiredBefore(): number {
    return Date.now() - this.settings.expiryDays * DAY_MS;
  }

  /** A room is deleted a while after it stops being served, so that no write can race with that. */
  #deleteExpired(): Promise<void> {
    const rooms = this.#expiredBefore() - DELETE_EVERY_MS;
    return this.store.deleteBefore({ rooms, presence: Date.now() - PRESENCE_LASTS_MS });
  }
}
