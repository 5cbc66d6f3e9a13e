import {
  eventSchema,
  HEARTBEAT_MS,
  type Presence,
  presenceSchema,
  type RoomEvent,
} from "@rattlecup/protocol";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import * as v from "valibot";
import { needsUpdate } from "./follow-event.ts";
import { pause, RoomError, send, textOf, unexpectedAnswer, unreachable } from "./http.ts";
import { withRetries } from "./retries.ts";

/** What a {@link Feed} needs from its owner. A hook that throws ends the feed. */
export interface FeedHooks {
  token(): string | undefined;
  /** Whether only to look in, which doesn't count as being in the room, and to ask again later. */
  isPolling?(): boolean;
  /** The id of the last event taken in. */
  position(): number;
  onEvent(event: RoomEvent): void;
  /** It also marks the moment at which a new connection has caught up. */
  onPresence(presence: Presence): void;
  /** The connection has failed, and will be tried again. */
  onTrouble(error: RoomError): void;
}

const UNREADABLE = "The server sent something unreadable.";
const DEAD_AFTER_MS = 2.5 * HEARTBEAT_MS;
const MAX_EVENT_LENGTH = 2 ** 20;
/** The least wait between one stream's end and the next one's start. */
const RECONNECT_MS = 100;
const POLL_EVERY_MS = 15_000;
/** A tab that has been forgotten polls so seldom that the database can sleep in between. */
const FORGOTTEN = { afterMs: 1_800_000, pollEveryMs: 900_000 };

/** Follows a room's events across any number of connections, each in order and exactly once. */
export class Feed {
  readonly #url: string;
  readonly #hooks: FeedHooks;
  #renewal = new AbortController();
  #renewedAt = 0;
  #hasCaughtUp = false;

  constructor(roomUrl: string, hooks: FeedHooks) {
    this.#url = `${roomUrl}/events?presence`;
    this.#hooks = hooks;
  }

  /** Follows until the signal aborts. Rejects if trying again would be of no use. */
  async follow(signal: AbortSignal): Promise<void> {
    signal.addEventListener("abort", () => this.renew());
    while (!signal.aborted) {
      this.#renewal = new AbortController();
      const { signal: renewed } = this.#renewal;
      try {
        await withRetries(() => this.#connect(renewed), { signal: renewed });
      } catch (error) {
        if (!renewed.aborted) throw error;
      }
      // The wait is random, so that a room's players don't all come back at once after a restart.
      const waitMs = RECONNECT_MS * (1 + Math.random());
      await pause(this.#hooks.isPolling?.() ? this.#pollMs() : waitMs, renewed);
    }
  }

  /** Drops the connection, or cuts short the wait for the next, and connects afresh. */
  renew(): void {
    this.#renewedAt = performance.now();
    this.#renewal.abort();
  }

  /** Lasts as long as one connection. One that had caught up counts as a success, however it ends. */
  async #connect(renewed: AbortSignal): Promise<void> {
    this.#hasCaughtUp = false;
    try {
      await this.#listen(renewed);
    } catch (error) {
      if (renewed.aborted || !(error instanceof RoomError && this.#isWorthRetrying(error)))
        throw error;
      this.#hooks.onTrouble(error);
    }
    if (!this.#hasCaughtUp && !this.#hooks.isPolling?.()) throw unreachable(this.#url);
  }

  /** Whether a polling feed has seen what it came for. */
  get #hasPolled(): boolean {
    return this.#hasCaughtUp && (this.#hooks.isPolling?.() ?? false);
  }

  #pollMs(): number {
    const isForgotten = performance.now() - this.#renewedAt > FORGOTTEN.afterMs;
    return isForgotten ? FORGOTTEN.pollEveryMs : POLL_EVERY_MS;
  }

  /** A strange answer from a server that made sense before is a hotel's login page, or the like. */
  #isWorthRetrying({ isTransient, status, code }: RoomError): boolean {
    return (
      isTransient || status === 429 || (code === "strange-answer" && this.#hooks.position() > 0)
    );
  }

  async #listen(renewed: AbortSignal): Promise<void> {
    const attempt = new AbortController();
    const hangUp = (): void => attempt.abort();
    renewed.addEventListener("abort", hangUp);
    const watch = (): ReturnType<typeof setTimeout> => setTimeout(hangUp, DEAD_AFTER_MS);
    let watchdog = watch();
    try {
      const response = await send(this.#hooks.isPolling?.() ? `${this.#url}&once` : this.#url, {
        token: this.#hooks.token(),
        headers: { "last-event-id": String(this.#hooks.position()) },
        signal: attempt.signal,
      });
      if (!response.headers.get("content-type")?.startsWith("text/event-stream")) {
        throw unexpectedAnswer(this.#url, response.status);
      }
      let unparsed = 0;
      const parser = createParser({
        onComment: () => {
          unparsed = 0;
        },
        onEvent: (message) => {
          unparsed = 0;
          if (!attempt.signal.aborted && !this.#hasPolled) this.#take(message);
        },
      });
      for await (const text of textOf(response, this.#url)) {
        clearTimeout(watchdog);
        watchdog = watch();
        unparsed += text.length;
        parser.feed(text);
        if (this.#hasPolled) return;
        if (unparsed > MAX_EVENT_LENGTH) throw new Error(UNREADABLE);
      }
    } finally {
      clearTimeout(watchdog);
      renewed.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  #take({ event = "message", id, data }: EventSourceMessage): void {
    if (event === "presence") {
      this.#hooks.onPresence(read(presenceSchema, data));
      this.#hasCaughtUp = true;
    } else if (event === "message") {
      if (id !== String(this.#hooks.position() + 1)) throw new Error(UNREADABLE);
      this.#hooks.onEvent(read(eventSchema, data));
    }
  }
}

function read<Value>(schema: v.GenericSchema<unknown, Value>, data: string): Value {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), data);
  if (!parsed.success) throw needsUpdate();
  return parsed.output;
}
