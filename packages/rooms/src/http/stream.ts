import { randomInt } from "node:crypto";
import { HEARTBEAT_MS } from "@rattlecup/protocol";
import type { Audience, Listener } from "../live/audience.ts";
import { DATA_HEADERS } from "./answers.ts";

/** What one stream sends, and to whom. */
export interface StreamOptions {
  readonly seat: number | undefined;
  /** The id of the last event that the reader has. */
  readonly after: number;
  readonly wantsPresence: boolean;
  /** Whether it is a look-in, which joins no audience and ends as soon as it has caught up. */
  readonly isOnce: boolean;
  readonly isServerless: boolean;
  /** Adds the stream to its room. */
  admit(listener: Listener): { audience: Audience; leave: () => void };
  /** Called exactly once, however the stream ends. */
  onEnd(): void;
}

const EVENTS_PER_CHUNK = 64;
const LIFE_MS = 3_600_000;
/**
 * A phone that vanishes leaves a connection that looks open for many minutes. So a stream with
 * presence is kept short, and a client that is still there opens a new one. The lengths vary, or
 * everyone who connected after a restart would keep reconnecting at the same moment.
 */
const LIFE_WITH_PRESENCE_MS = [45_000, 120_000] as const;
/** A serverless host ends a request that runs on. The route asks it for 60 seconds. */
const SERVERLESS_LIFE_MS = [20_000, 25_000] as const;

const HEADERS = {
  ...DATA_HEADERS,
  "content-type": "text/event-stream; charset=utf-8",
  // nginx would otherwise hold events back.
  "x-accel-buffering": "no",
  // A stopping server waits for every connection that is kept alive.
  connection: "close",
};

/**
 * A room's events as server-sent events. It is only a position in the room's log, and makes a
 * chunk when the reader asks for one, so nothing piles up for a reader that has stopped.
 */
export class EventStream implements Listener {
  readonly seat: number | undefined;
  readonly response: Response;
  readonly #options: StreamOptions;
  readonly #audience: Audience;
  readonly #leave: () => void;
  readonly #endsAt: number;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #position: number;
  #presence = "";
  #sentAt = -Infinity;
  #isWanted = false;
  #isOver = false;

  constructor(options: StreamOptions) {
    this.seat = options.seat;
    this.#options = options;
    this.#position = options.after;
    this.#endsAt = performance.now() + lifeOf(options);
    ({ audience: this.#audience, leave: this.#leave } = options.admit(this));
    const source: UnderlyingDefaultSource<Uint8Array> = {
      start: (controller) => {
        this.#controller = controller;
      },
      pull: () => {
        this.#isWanted = true;
        this.wake();
      },
      cancel: () => {
        this.#controller = undefined;
        this.end();
      },
    };
    const body = new ReadableStream(source, { highWaterMark: 0 });
    this.response = new Response(body, { headers: HEADERS });
  }

  /** Sends what is new, if the reader is ready for it. */
  wake(): void {
    const text = this.#isWanted && !this.#isOver && this.#next();
    if (!text) return;
    this.#isWanted = false;
    this.#sentAt = performance.now();
    this.#controller?.enqueue(Buffer.from(text));
    if (this.#options.isOnce && this.#isCaughtUp) this.end();
  }

  /** Sends a heartbeat or ends the stream, if it is time to. */
  tick(): void {
    if (performance.now() >= this.#endsAt) this.end();
    else this.wake();
  }

  /** Ends the stream. It is safe to call again. */
  end(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#controller?.close();
    this.#leave();
    this.#options.onEnd();
  }

  get #isCaughtUp(): boolean {
    return this.#position === this.#audience.live.room.length;
  }

  #next(): string {
    const { live, presence } = this.#audience;
    const bodies = live.log.bodiesAfter(this.#position, EVENTS_PER_CHUNK);
    let text = bodies.map((body) => `id: ${++this.#position}\ndata: ${body}\n\n`).join("");
    if (this.#options.wantsPresence && this.#isCaughtUp && presence !== this.#presence) {
      this.#presence = presence;
      text += `event: presence\ndata: ${presence}\n\n`;
    }
    return text || (performance.now() - this.#sentAt >= HEARTBEAT_MS ? ":\n\n" : "");
  }
}

function lifeOf({ isServerless, isOnce, wantsPresence }: StreamOptions): number {
  if (isServerless) return randomInt(...SERVERLESS_LIFE_MS);
  return wantsPresence || isOnce ? randomInt(...LIFE_WITH_PRESENCE_MS) : LIFE_MS;
}
