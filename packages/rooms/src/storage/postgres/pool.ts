import { Socket } from "node:net";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { logFailure } from "../../errors.ts";

/** How long the database gets to answer a query. */
export const ANSWER_WITHIN_MS = 5000;

/** A provider's database may be asleep, and take a few seconds to wake. */
const CONNECT_WITHIN_MS = 10_000;
const MAX_CONNECTIONS = 5;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/** How to connect. Poolers refuse any start-up parameter but a few, so time limits are set later. */
export function clientConfig(connectionString: string, stream: () => Socket): pg.ClientConfig {
  return {
    connectionString,
    stream,
    application_name: "rattlecup",
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
  };
}

/**
 * A pool that drops all of its connections when a query gets no answer. After a failover they all
 * lead nowhere, and pg's own time limit would leave them open and hand them out again.
 */
export function openPool(connectionString: string): PostgresPool {
  const sockets = new Set<Socket>();
  const newSocket = (): Socket => {
    const socket = new Socket().once("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  };
  const dropAll = (): void => {
    const reason = new Error(`The database gave no answer in ${ANSWER_WITHIN_MS / 1000} seconds.`);
    for (const socket of sockets) socket.destroy(reason);
  };
  const pool = new pg.Pool({ ...clientConfig(connectionString, newSocket), max: MAX_CONNECTIONS });
  const waiting = new Set<Promise<pg.PoolClient>>();
  // Without these listeners, a lost connection would end the process.
  pool.on("error", logFailure).on("connect", (client) => client.on("error", logFailure));

  return {
    async connect() {
      const connecting = pool.connect();
      waiting.add(connecting);
      const client = await connecting
        .catch((error: unknown) => {
          throw withRemedy(error);
        })
        .finally(() => waiting.delete(connecting));
      const query = (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
        const overdue = setTimeout(dropAll, ANSWER_WITHIN_MS);
        return client.query(sql, parameters).finally(() => clearTimeout(overdue));
      };
      // Kysely's type also has a form for cursors, which are not used here.
      return {
        query: query as unknown as PostgresPoolClient["query"],
        release: () => client.release(),
      };
    },
    async end() {
      // Once it is ending, pg's pool would leave these callers waiting until they time out.
      await Promise.allSettled(waiting);
      await pool.end();
    },
  };
}

function withRemedy(error: unknown): unknown {
  if (!(error instanceof Error && "code" in error && UNTRUSTED.test(String(error.code))))
    return error;
  return new Error(
    `The database's certificate isn't trusted (${error.message}). Add sslrootcert=FILE to DATABASE_URL, naming your provider's CA certificate, or use sslmode=no-verify to encrypt without checking.`,
  );
}
