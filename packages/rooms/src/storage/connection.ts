import type { Settings } from "../settings.ts";
import type { Database, NewsListener } from "./database.ts";
import { migrate } from "./migrations.ts";

/** The way to the database. It opens it when first asked, and tries afresh after a failure. */
export class Connection {
  /** The database, once it is open. */
  opened: Database | undefined;
  isClosed = false;
  readonly #settings: Settings;
  readonly #listener: NewsListener;
  #opening: Promise<Database> | undefined;

  constructor(settings: Settings, listener: NewsListener) {
    this.#settings = settings;
    this.#listener = listener;
  }

  /** The database, migrated. Rejects while it is down. */
  async open(): Promise<Database> {
    if (this.isClosed) throw new Error("The server is stopping.");
    this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  /** Closes the database for good. */
  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    const database = await this.#opening?.catch(() => undefined);
    await database?.close();
  }

  async #connect(): Promise<Database> {
    const { databaseUrl, sqliteFile } = this.#settings;
    // Only the driver in use is loaded: SQLite's is native code, which a host may not have.
    const database = databaseUrl
      ? (await import("./postgres/open.ts")).openPostgres(databaseUrl, this.#listener)
      : (await import("./sqlite.ts")).openSqlite(sqliteFile);
    try {
      await migrate(database);
    } catch (error) {
      await database.close();
      throw error;
    }
    this.opened = database;
    return database;
  }
}
