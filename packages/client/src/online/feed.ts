import {
  eventSchema,
  HEARTBEAT_MS,
  PROTOCOL_VERSION,
  type Presence,
  presenceSchema,
  type RoomEvent,
} from "@rattlecup/protocol";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import * as v from "valibot";
import { backOff, pause, RoomError, send, strangeAnswer, textOf } from "./http.ts";

/** What a {@link Feed} needs from its owner. A hook that throws ends the feed. */
export interface FeedHooks {
  token(): string | undefined;
  /** Whether to hang up after catching up, and look in again later. */
  isResting?(): boolean;
  /** The id of the last event taken in. */
  position(): number;
  onEvent(event: RoomEvent): void;
  /** It also marks the moment at which a new connection has caught up. */
  onPresence(presence: Presence): void;
  /** The connection has failed, and will be tried again. */
  onTrouble(error: RoomError): void;
}

const DEAD_AFTER_MS = 2.5 * HEARTBEAT_MS;
const MAX_EVENT_LENGTH = 2 ** 20;
/**
 * A stream that ends sooner than this has failed. One that lasts longer was just ended by the
 * server, as they all are.
 */
const SHORTEST_LIFE_MS = 1000;
const LOOK_IN_EVERY_MS = 15_000;
/** A tab that has been forgotten looks in so seldom that the database can sleep in between. */
const FORGOTTEN = { afterMs: 1_800_000, lookInEveryMs: 900_000 };

/** Follows a room's events across any number of connections, each in order and exactly once. */
export class Feed {
  readonly #url: string;
  readonly #hooks: FeedHooks;
  #attempt = new AbortController();
  #isRenewing = false;
  #failures = 0;
  #renewedAt = 0;
  #hasLookedIn = false;

  constructor(roomUrl: string, hooks: FeedHooks) {
    this.#url = `${roomUrl}/events?presence&version=${PROTOCOL_VERSION}`;
    this.#hooks = hooks;
  }

  /** Follows until the signal aborts. Rejects if trying again would be of no use. */
  async follow(signal: AbortSignal): Promise<void> {
    signal.addEventListener("abort", () => this.renew());
    while (!signal.aborted) {
      const began = performance.now();
      this.#isRenewing = false;
      this.#hasLookedIn = false;
      try {
        await this.#listen();
        if (!this.#hasLookedIn && performance.now() - began >= SHORTEST_LIFE_MS) continue;
      } catch (error) {
        if (this.#isRenewing || signal.aborted) continue;
        if (!(error instanceof RoomError && this.#mayPass(error))) throw error;
        this.#hooks.onTrouble(error);
      }
      if (this.#isRenewing) continue;
      this.#attempt = new AbortController();
      const { signal: cutShort } = this.#attempt;
      if (this.#hooks.isResting?.()) await pause(this.#restMs(), cutShort);
      else await backOff(++this.#failures, cutShort);
    }
  }

  /** Drops the connection, or cuts short the wait for the next, and connects afresh. */
  renew(): void {
    this.#isRenewing = true;
    this.#renewedAt = performance.now();
    this.#attempt.abort();
  }

  #restMs(): number {
    const isForgotten = performance.now() - this.#renewedAt > FORGOTTEN.afterMs;
    return isForgotten ? FORGOTTEN.lookInEveryMs : LOOK_IN_EVERY_MS;
  }

  /** A strange answer from a server that made sense before is a hotel's login page, or the like. */
  #mayPass({ isPassing, status, code }: RoomError): boolean {
    return isPassing || status === 429 || (code === "strange-answer" && this.#hooks.position() > 0);
  }

  async #listen(): Promise<void> {
    const attempt = new AbortController();
    this.#attempt = attempt;
    const watch = (): ReturnType<typeof setTimeout> =>
      setTimeout(() => attempt.abort(), DEAD_AFTER_MS);
    let watchdog = watch();
    try {
      const response = await send(this.#url, {
        token: this.#hooks.token(),
        headers: { "last-event-id": String(this.#hooks.position()) },
        signal: attempt.signal,
      });
      if (!response.headers.get("content-type")?.startsWith("text/event-stream")) {
        throw strangeAnswer(this.#url, response.status);
      }
      let unparsed = 0;
      const parser = createParser({
        onComment: () => {
          unparsed = 0;
        },
        onEvent: (message) => {
          unparsed = 0;
          if (!attempt.signal.aborted && !this.#hasLookedIn) this.#take(message);
        },
      });
      for await (const text of textOf(response, this.#url)) {
        clearTimeout(watchdog);
        watchdog = watch();
        unparsed += text.length;
        parser.feed(text);
        if (this.#hasLookedIn) return;
        if (unparsed > MAX_EVENT_LENGTH) throw unreadable();
      }
    } finally {
      clearTimeout(watchdog);
      attempt.abort();
    }
  }

  #take({ event = "message", id, data }: EventSourceMessage): void {
    if (event === "presence") {
      this.#failures = 0;
      this.#hooks.onPresence(read(presenceSchema, data));
      this.#hasLookedIn = this.#hooks.isResting?.() ?? false;
    } else if (event === "message") {
      if (id !== String(this.#hooks.position() + 1)) throw unreadable();
      this.#hooks.onEvent(read(eventSchema, data));
    }
  }
}

function read<Value>(schema: v.GenericSchema<unknown, Value>, data: string): Value {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), data);
  if (!parsed.success) throw unreadable();
  return parsed.output;
}

function unreadable(): Error {
  return new Error("The server sent something unreadable. It may need a newer Rattlecup.");
}
