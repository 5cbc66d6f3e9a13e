import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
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
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: connect(file) }) });
  return { name: "sqlite", db, announce: async () => undefined, close: () => db.destroy() };
}

/** Kysely prepares every query afresh, and each copy holds native memory until it is collected. */
function connect(file: string): SqliteDatabase {
  const connection = new Libsql(file);
  try {
    connection.exec(SETTINGS);
  } catch (error) {
    connection.close();
    throw error;
  }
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
