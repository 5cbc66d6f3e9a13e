import { setTimeout as delay } from "node:timers/promises";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { logFailure } from "../errors.ts";
import type { Database, News, NewsListener } from "./database.ts";
import type { Tables } from "./schema.ts";

const CHANNEL = "rattlecup_rooms";
const TIME_LIMIT_MS = 10_000;
const PING_EVERY_MS = 5000;
const RETRY_AFTER_MS = 500;

/** Opens PostgreSQL, and listens for other processes' news until it is closed. */
export function openPostgres(connectionString: string, listener: NewsListener): Database {
  const config = {
    connectionString,
    application_name: "rattlecup",
    connectionTimeoutMillis: TIME_LIMIT_MS,
    query_timeout: TIME_LIMIT_MS,
    // A process that freezes in mid-write must not hold its rooms for ever.
    idle_in_transaction_session_timeout: TIME_LIMIT_MS,
  };
  const pool = new pg.Pool(config);
  // Without these listeners, a lost connection would end the process.
  pool.on("error", logFailure).on("connect", (client) => client.on("error", logFailure));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const closing = new AbortController();
  const listening = keepListening(config, listener, closing.signal);
  return {
    name: "postgresql",
    db,
    async announce(transaction, news) {
      const payloads = news.map(({ code, id }) => (id ? `${code} ${id}` : code));
      await sql`select pg_notify(${CHANNEL}, news) from unnest(${payloads}::text[]) as news`.execute(
        transaction,
      );
    },
    async close() {
      closing.abort();
      await Promise.all([listening, db.destroy()]);
    },
  };
}

async function keepListening(
  config: pg.ClientConfig,
  listener: NewsListener,
  closing: AbortSignal,
): Promise<void> {
  while (!closing.aborted) {
    await listen(config, listener, closing).catch((error: Error) => {
      if (error.name !== "AbortError") logFailure(error);
    });
    await delay(RETRY_AFTER_MS, undefined, { signal: closing }).catch(() => undefined);
  }
}

/** Listens on one connection, and rejects when that is lost or no longer wanted. */
async function listen(
  config: pg.ClientConfig,
  listener: NewsListener,
  closing: AbortSignal,
): Promise<never> {
  const client = new pg.Client(config);
  const over = new AbortController();
  const stop = (): void => over.abort();
  closing.addEventListener("abort", stop);
  client.on("error", logFailure).on("error", stop);
  client.on("notification", ({ payload = "" }) => listener.onNews(readNews(payload)));
  try {
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    listener.onGap();
    for (;;) {
      await delay(PING_EVERY_MS, undefined, { signal: over.signal });
      // A connection that has silently died shows only when it is used.
      await client.query("select 1");
    }
  } finally {
    closing.removeEventListener("abort", stop);
    client.end().catch(logFailure);
  }
}

function readNews(payload: string): News {
  const [code = "", id] = payload.split(" ");
  return { code, id: id === undefined ? undefined : Number(id) };
}
