import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { logFailure } from "../errors.ts";
import type { Database } from "./database.ts";
import type { Tables } from "./schema.ts";

const SETTINGS = `
  pragma busy_timeout = 2000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;`;

const MAX_STATEMENTS = 200;

/** Opens a SQLite file, making it if need be. It serves one process, so there is nobody to tell. */
export function openSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true });
  // The file holds the secrets of unfinished games, so only its owner may read it.
  closeSync(openSync(file, "a", 0o600));
  const connection = connect(file);
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: withStatementCache(connection) }),
  });
  // Next's own server ends the process without closing anything.
  const onExit = (): void => foldInLog(connection);
  process.on("exit", onExit);
  return {
    name: "sqlite",
    db,
    transact: (task) => db.transaction().execute(task),
    lockForMigration: async () => undefined,
    listenWhile: () => true,
    announce: async () => undefined,
    async close() {
      process.off("exit", onExit);
      // Taking the one connection lets the write in progress finish first.
      await db.connection().execute(async () => foldInLog(connection));
      await db.destroy();
    },
  };
}

/** Moves the write-ahead log into the database file and removes it, so that the file is whole. */
function foldInLog(connection: Libsql.Database): void {
  try {
    connection.exec("pragma wal_checkpoint(truncate); pragma journal_mode = delete;");
  } catch (error) {
    // Another program, such as a backup, has the file open, and the log goes when that closes it.
    if (!isBusy(error)) logFailure(error);
  }
}

function isBusy(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "SQLITE_BUSY";
}

function connect(file: string): Libsql.Database {
  const connection = new Libsql(file);
  try {
    connection.exec(SETTINGS);
  } catch (error) {
    connection.close();
    throw error;
  }
  return connection;
}

/** Kysely prepares every query afresh, and each copy holds native memory until it is collected. */
function withStatementCache(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
    prepare(sql) {
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}
