import { randomBytes, randomUUID } from "node:crypto";
import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Settings } from "../settings.ts";
import { batched } from "./batch.ts";
import { Connection } from "./connection.ts";
import { CopyStore } from "./copy-store.ts";
import type { Database, News, NewsListener } from "./database.ts";
import { DeviceStore } from "./device-store.ts";
import { ItemStore } from "./item-store.ts";
import { NoticeStore } from "./notice-store.ts";
import type { Tables } from "./schema.ts";
import { EVENT_BYTES, eventBytes, SUBSCRIPTION_BYTES } from "./sizes.ts";

/** One stored event. */
export type EventRow = Tables["events"];

/** Who is connected to one room through one process. */
export type PresenceRow = Tables["presence"];

interface Append {
  readonly row: EventRow;
  readonly isComputersTurn: boolean;
}

/** How long a process's list of who is connected stays valid. This matters if that process dies. */
export const PRESENCE_LASTS_MS = 25_000;

const ROWS_AT_ONCE = 100;
/** More than any move writes, so that a trial can't fit where a move would not. */
const TRIAL_BYTES = 32_768;

/** The queries about rooms. A method rejects while the database is down. */
export class Store {
  readonly copies: CopyStore;
  readonly items: ItemStore;
  readonly devices: DeviceStore;
  readonly notices: NoticeStore;
  readonly #connection: Connection;
  readonly #isServerless: boolean;
  #hasWriteFailed = false;
  #trial: Promise<void> | undefined;

  constructor(settings: Settings, listener: NewsListener) {
    this.#connection = new Connection(settings, listener);
    this.copies = new CopyStore(this.#connection);
    this.items = new ItemStore(this.#connection);
    this.devices = new DeviceStore(this.#connection);
    this.notices = new NoticeStore(this.#connection);
    this.#isServerless = settings.isServerless;
  }

  get isClosed(): boolean {
    return this.#connection.isClosed;
  }

  /** The kind of database, once it has answered a query and, if the last write failed, taken one. */
  async ping(): Promise<Database["name"]> {
    const { db, name } = await this.#open();
    await db.selectFrom("rooms").select("code").limit(1).execute();
    if (this.#hasWriteFailed) {
      this.#trial ??= this.#tryWriting().finally(() => {
        this.#trial = undefined;
      });
      await this.#trial;
    }
    return name;
  }

  /** Listens for other processes' news, or stops. False if news may be missed, so must be asked for. */
  async listenWhile(isWanted: boolean): Promise<boolean> {
    const database = isWanted ? await this.#open() : this.#connection.opened;
    // A process that can be frozen would lose its connection without knowing.
    const isHeard = database?.listenWhile(isWanted && !this.#isServerless) ?? false;
    return isHeard || !isWanted;
  }

  /** How far the log of each of these rooms has got. */
  async latestEvents(codes: readonly string[]): Promise<News[]> {
    const { db } = await this.#open();
    const id = sql<number>`(select max(id) from events where events.code = rooms.code)`.as("id");
    const rooms = db.selectFrom("rooms").select(["code", id]);
    return inBatches(codes, (some) => rooms.where("code", "in", some).execute());
  }

  /** Stores a room with its first events. False if its code is taken. */
  async addRoom(code: string, secret: string, rows: readonly EventRow[]): Promise<boolean> {
    const bytes = rows.reduce((total, row) => total + eventBytes(row), 0);
    return this.#write(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("rooms")
        .values({ code, secret, active_at: Date.now(), computers_turn: 0, bytes })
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
    const { announce } = await this.#open();
    const byRoom = new Map(appends.map((append) => [append.row.code, append]));
    // With every process locking in the same order, two batches can't deadlock.
    const rows = [...byRoom.values()]
      .map(({ row }) => row)
      .sort((a, b) => (a.code < b.code ? -1 : 1));
    return this.#write(async (transaction) => {
      const stored = await transaction
        .insertInto("events")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning(["code", "id"])
        .execute();
      const winners = new Set(stored.map(({ code }) => byRoom.get(code)));
      const isStored = (append: Append): boolean => winners.has(append);
      const now = Date.now();
      for (const turn of [false, true]) {
        const codes = appends
          .filter((append) => append.isComputersTurn === turn && isStored(append))
          .map(({ row }) => row.code);
        if (codes.length === 0) continue;
        // A clock that was set back must not make a room look older than it is.
        const activeAt = sql<number>`case when active_at > ${now} then active_at else ${now} end`;
        const bytes = sql<number>`bytes + (
          select ${EVENT_BYTES} from events where events.code = rooms.code order by id desc limit 1)`;
        const changes = { active_at: activeAt, computers_turn: Number(turn), bytes };
        await transaction.updateTable("rooms").set(changes).where("code", "in", codes).execute();
      }
      await announce(transaction, stored);
      return isStored;
    });
  });

  /** The size of every room's events, the subscriptions and the sealed copies together. */
  async storedBytes(): Promise<number> {
    const { db } = await this.#open();
    const total = sql`(select coalesce(sum(bytes), 0) from rooms)
      + (select coalesce(sum(bytes), 0) from copies)
      + (select coalesce(sum(${SUBSCRIPTION_BYTES}), 0) from push_subscriptions)`;
    return Number((await db.selectNoFrom(total.as("bytes")).executeTakeFirstOrThrow()).bytes);
  }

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
    await inBatches(rows, (some) =>
      db
        .insertInto("presence")
        .values(some)
        .onConflict((conflict) =>
          conflict.columns(["code", "process"]).doUpdateSet(({ ref }) => ({
            seats: ref("excluded.seats"),
            watchers: ref("excluded.watchers"),
            seen_at: ref("excluded.seen_at"),
          })),
        )
        .execute(),
    );
    if (changed.length > 0)
      await announce(
        db,
        changed.map((code) => ({ code })),
      );
  }

  /** Other processes' presence in some rooms, where it still holds. */
  async presenceIn(codes: readonly string[], self: string): Promise<PresenceRow[]> {
    const { db } = await this.#open();
    const others = db.selectFrom("presence").selectAll().where("process", "!=", self);
    const current = others.where(presenceAge(), "<", PRESENCE_LASTS_MS);
    return inBatches(codes, (some) => current.where("code", "in", some).execute());
  }

  /**
   * Marks the rooms that were last active before one time as expired, and clears the mark of the
   * others. Then it deletes those that were marked before another time, and old presence.
   */
  async sweep(times: { activeBefore: number; markedBefore: number }): Promise<void> {
    const { db } = await this.#open();
    await db.deleteFrom("presence").where(presenceAge(), ">", PRESENCE_LASTS_MS).execute();
    const rooms = db.updateTable("rooms");
    await rooms
      .set({ expired_at: null })
      .where("active_at", ">=", times.activeBefore)
      .where("expired_at", "is not", null)
      .execute();
    await rooms
      .set({ expired_at: Date.now() })
      .where("active_at", "<", times.activeBefore)
      .where("expired_at", "is", null)
      .execute();
    const due = db.selectFrom("rooms").select("code").where("expired_at", "<", times.markedBefore);
    for (let deleted = 1n; deleted > 0; await new Promise(setImmediate)) {
      const some = db.deleteFrom("rooms").where("code", "in", due.limit(ROWS_AT_ONCE));
      deleted = (await some.executeTakeFirstOrThrow()).numDeletedRows;
    }
  }

  /** Closes the database for good. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  #open(): Promise<Database> {
    return this.#connection.open();
  }

  async #write<Result>(task: (transaction: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    const { transact } = await this.#open();
    try {
      const result = await transact(task);
      this.#hasWriteFailed = false;
      return result;
    } catch (error) {
      this.#hasWriteFailed = true;
      throw error;
    }
  }

  /** Stores a room under a code that nobody can ask for, and deletes it again. */
  async #tryWriting(): Promise<void> {
    const code = `trial ${randomUUID()}`;
    const body = randomBytes(TRIAL_BYTES / 2).toString("hex");
    await this.addRoom(code, "", [{ code, id: 1, body, token_hash: null, request: null }]);
    await this.#write((db) => db.deleteFrom("rooms").where("code", "=", code).execute());
  }
}

/** How far a presence row's time is from now. One from a clock that ran ahead is just as stale. */
function presenceAge(): RawBuilder<number> {
  return sql`abs(seen_at - ${Date.now()})`;
}

/** Runs a query for a few items at a time, as a query can take only so many values. */
async function inBatches<Item, Row>(
  items: readonly Item[],
  query: (some: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let done = 0; done < items.length; done += ROWS_AT_ONCE) {
    rows.push(...(await query(items.slice(done, done + ROWS_AT_ONCE))));
  }
  return rows;
}
