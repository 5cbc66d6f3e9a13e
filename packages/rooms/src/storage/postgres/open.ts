import { Kysely, PostgresDialect, sql } from "kysely";
import type { Database, NewsListener } from "../database.ts";
import type { Tables } from "../schema.ts";
import { announce, NewsLine } from "./news.ts";
import { ANSWER_WITHIN_MS, openPool } from "./pool.ts";

/** Any number will do, as long as no other app in the database locks it. */
const MIGRATION_LOCK = 0x7261_7474;

/** Opens PostgreSQL. Nothing here outlasts a transaction but the news line, which can be done without. */
export function openPostgres(connectionString: string, listener: NewsListener): Database {
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: openPool(connectionString) }),
  });
  const line = new NewsLine(connectionString, db, listener);
  return {
    name: "postgresql",
    db,
    transact: (task) =>
      db.transaction().execute(async (transaction) => {
        // A process that is frozen or cut off in mid-write must not hold its rooms for ever.
        const limit = sql.lit(ANSWER_WITHIN_MS);
        await sql`set local idle_in_transaction_session_timeout = ${limit}`.execute(transaction);
        return task(transaction);
      }),
    async lockForMigration(transaction) {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    },
    listenWhile(isWanted) {
      line.keepOpen(isWanted);
      return line.isHeard;
    },
    announce,
    async close() {
      line.keepOpen(false);
      await db.destroy();
    },
  };
}
