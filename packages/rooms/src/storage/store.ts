import { sql } from "kysely";
import type { Settings } from "../settings.ts";
import { batched } from "./batch.ts";
import type { Database, NewsListener } from "./database.ts";
import { openPostgres } from "./postgres.ts";
import { migrate, type Tables } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";

/** One stored event. */
export type EventRow = Tables["events"];

/** Who is connected to one room through one process. */
export type PresenceRow = Tables["presence"];

interface Append {
  readonly row: EventRow;
  readonly isComputersTurn: boolean;
}

const ROWS_AT_ONCE = 100;

/** Every query that the server makes. A method rejects while the database is down. */
export class Store {
  readonly #settings: Settings;
  readonly #listener: NewsListener;
  #opening: Promise<Database> | undefined;
  #isClosed = false;

  constructor(settings: Settings, listener: NewsListener) {
    this.#settings = settings;
    this.#listener = listener;
  }

  /** The kind of database, once it has answered a query. */
  async ping(): Promise<Database["name"]> {
    const { db, name } = await this.#open();
    await db.selectFrom("rooms").select("code").limit(1).execute();
    return name;
  }

  /** Stores a room with its first events. False if its code is taken. */
  async addRoom(code: string, secret: string, rows: readonly EventRow[]): Promise<boolean> {
    const { db } = await this.#open();
    return db.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("rooms")
        .values({ code, secret, active_at: Date.now(), computers_turn: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await transaction.insertInto("events").values(rows).execute();
      return true;
    });
  }

  /** A room's secret, or nothing if there is no such room. */
  async secretOf(code: string): Promise<string | undefined> {
    const { db } = await this.#open();
    const room = db.selectFrom("rooms").select("secret").where("code", "=", code);
    return (await room.executeTakeFirst())?.secret;
  }

  /** A room's events after the one with that id, in order. */
  async eventsAfter(code: string, id: number): Promise<EventRow[]> {
    const { db } = await this.#open();
    const events = db.selectFrom("events").selectAll().where("code", "=", code);
    return events.where("id", ">", id).orderBy("id").execute();
  }

  /** Stores an event durably. False if another writer got to its room first. */
  readonly append: (append: Append) => Promise<boolean> = batched(async (appends) => {
    const { db, announce } = await this.#open();
    const byRoom = new Map(appends.map((append) => [append.row.code, append]));
    // With every process locking in the same order, two batches can't deadlock.
    const rows = [...byRoom.values()]
      .map(({ row }) => row)
      .sort((a, b) => (a.code < b.code ? -1 : 1));
    return db.transaction().execute(async (transaction) => {
      const stored = await transaction
        .insertInto("events")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning(["code", "id"])
        .execute();
      const winners = new Set(stored.map(({ code }) => byRoom.get(code)));
      const isStored = (append: Append): boolean => winners.has(append);
      for (const turn of [false, true]) {
        const codes = appends
          .filter((append) => append.isComputersTurn === turn && isStored(append))
          .map(({ row }) => row.code);
        if (codes.length === 0) continue;
        const changes = { active_at: Date.now(), computers_turn: Number(turn) };
        await transaction.updateTable("rooms").set(changes).where("code", "in", codes).execute();
      }
      await announce(transaction, stored);
      return isStored;
    });
  });

  /** The codes of the rooms in which a computer is to move. */
  async computersTurns(): Promise<string[]> {
    const { db } = await this.#open();
    // A literal, as a partial index does not serve a parameter.
    const due = db.selectFrom("rooms").select("code").where("computers_turn", "=", sql.lit(1));
    return (await due.execute()).map(({ code }) => code);
  }

  /** Stores this process's presence in some rooms, and tells the others of those that changed. */
  async savePresence(rows: readonly PresenceRow[], changed: readonly string[]): Promise<void> {
    const { db, announce } = await this.#open();
    for (let done = 0; done < rows.length; done += ROWS_AT_ONCE) {
      await db
        .insertInto("presence")
        .values(rows.slice(done, done + ROWS_AT_ONCE))
        .onConflict((conflict) =>
          conflict.columns(["code", "process"]).doUpdateSet(({ ref }) => ({
            seats: ref("excluded.seats"),
            watchers: ref("excluded.watchers"),
            seen_at: ref("excluded.seen_at"),
          })),
        )
        .execute();
    }
    if (changed.length > 0)
      await announce(
        db,
        changed.map((code) => ({ code })),
      );
  }

  /** Other processes' presence in some rooms, if it was renewed after a time. */
  async presenceIn(codes: readonly string[], self: string, since: number): Promise<PresenceRow[]> {
    const { db } = await this.#open();
    const others = db.selectFrom("presence").selectAll().where("process", "!=", self);
    const rows: PresenceRow[] = [];
    for (let done = 0; done < codes.length; done += ROWS_AT_ONCE) {
      const some = others.where("code", "in", codes.slice(done, done + ROWS_AT_ONCE));
      rows.push(...(await some.where("seen_at", ">", since).execute()));
    }
    return rows;
  }

  /** Deletes the rooms that were last active, and the presence last renewed, before these times. */
  async deleteBefore(times: { rooms: number; presence: number }): Promise<void> {
    const { db } = await this.#open();
    await db.deleteFrom("presence").where("seen_at", "<", times.presence).execute();
    const expired = db.selectFrom("rooms").select("code").where("active_at", "<", times.rooms);
    for (let deleted = 1n; deleted > 0; await new Promise(setImmediate)) {
      const some = db.deleteFrom("rooms").where("code", "in", expired.limit(ROWS_AT_ONCE));
      deleted = (await some.executeTakeFirstOrThrow()).numDeletedRows;
    }
  }

  /** Closes the database for good. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const database = await this.#opening?.catch(() => undefined);
    await database?.close();
  }

  /** Opens the database when it is first needed, and tries afresh after a failure. */
  async #open(): Promise<Database> {
    if (this.#isClosed) throw new Error("The server is stopping.");
    this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  async #connect(): Promise<Database> {
    const { databaseUrl, sqliteFile } = this.#settings;
    const database = databaseUrl
      ? openPostgres(databaseUrl, this.#listener)
      : openSqlite(sqliteFile);
    try {
      await migrate(database.db);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }
}
