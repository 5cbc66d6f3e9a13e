import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { type Kysely, sql } from "kysely";
import pg from "pg";
import { logFailure } from "../../errors.ts";
import type { News, NewsListener } from "../database.ts";
import type { Tables } from "../schema.ts";
import { clientConfig } from "./pool.ts";

const CHANNEL = "rattlecup_rooms";
const ECHO_CHANNEL = "rattlecup_echo";
const ECHO_EVERY_MS = 5000;
const ECHO_WITHIN_MS = 3000;
const RETRY_AFTER_MS = 1000;
/** A connection on which nothing was ever heard goes through a pooler, and that seldom changes. */
const RETRY_DEAF_AFTER_MS = 300_000;
const DEAF =
  "NOTIFY isn't heard, as happens behind a pooler in transaction mode, so other processes' moves are found by polling.";

/** Tells the other processes, if and when the transaction commits. */
export async function announce(db: Kysely<Tables>, news: readonly News[]): Promise<void> {
  const payloads = news.map(({ code, id }) => (id ? `${code} ${id}` : code));
  await sql`select pg_notify(${CHANNEL}, news) from unnest(${payloads}::text[]) as news`.execute(
    db,
  );
}

/**
 * Listens for other processes' news on a connection of its own. A pooler can accept LISTEN and
 * deliver nothing, and a connection can die in silence. So the line counts as heard only while
 * echoes that it sends through the pool keep coming back.
 */
export class NewsLine {
  isHeard = false;
  readonly #connectionString: string;
  readonly #db: Kysely<Tables>;
  readonly #listener: NewsListener;
  #running: AbortController | undefined;
  #retryAt = 0;

  constructor(connectionString: string, db: Kysely<Tables>, listener: NewsListener) {
    this.#connectionString = connectionString;
    this.#db = db;
    this.#listener = listener;
  }

  /** Connects or hangs up, as need be. Call it often: that is what tries again after a failure. */
  keepOpen(isWanted: boolean): void {
    if (!isWanted) this.#running?.abort();
    if (!isWanted || this.#running || performance.now() < this.#retryAt) return;
    const running = new AbortController();
    this.#running = running;
    this.#listen(running)
      .catch((error: unknown) => running.signal.aborted || logFailure(error))
      .finally(() => {
        this.#retryAt = Math.max(this.#retryAt, performance.now() + RETRY_AFTER_MS);
        this.#running = undefined;
        running.abort();
      });
  }

  async #listen(running: AbortController): Promise<void> {
    const { signal } = running;
    const socket = new Socket();
    const client = new pg.Client({
      ...clientConfig(this.#connectionString, () => socket),
      query_timeout: ECHO_WITHIN_MS,
    });
    signal.addEventListener("abort", () => {
      this.isHeard = false;
      // It says goodbye, but doesn't wait for an answer that may never come.
      client.end().catch(() => undefined);
      socket.destroySoon();
    });
    const echoes = new EventEmitter();
    client.on("error", (error) => {
      if (!signal.aborted) logFailure(error);
      running.abort();
    });
    client.on("notification", ({ channel, payload = "" }) => {
      if (channel === CHANNEL) this.#listener.onNews(readNews(payload));
      else echoes.emit(`echo ${payload}`);
    });

    // If it is ended while connecting, pg never settles that promise.
    await Promise.race([client.connect(), once(signal, "abort")]);
    signal.throwIfAborted();
    await client.query(`listen ${CHANNEL}; listen ${ECHO_CHANNEL}`);
    const isEchoed = await this.#isEchoed(echoes);
    signal.throwIfAborted();
    if (!isEchoed) {
      this.#retryAt = performance.now() + RETRY_DEAF_AFTER_MS;
      throw new Error(DEAF);
    }
    this.isHeard = true;
    this.#listener.onGap();
    do await delay(ECHO_EVERY_MS, undefined, { signal });
    while (await this.#isEchoed(echoes));
  }

  async #isEchoed(echoes: EventEmitter): Promise<boolean> {
    const word = randomUUID();
    const heard = once(echoes, `echo ${word}`).then(() => true);
    await sql`select pg_notify(${ECHO_CHANNEL}, ${word})`.execute(this.#db);
    return Promise.race([heard, delay(ECHO_WITHIN_MS, false, { ref: false })]);
  }
}

function readNews(payload: string): News {
  const [code = "", id] = payload.split(" ");
  return { code, id: id === undefined ? undefined : Number(id) };
}
