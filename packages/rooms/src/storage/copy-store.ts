import { randomUUID } from "node:crypto";
import type { Cursor } from "@rattlecup/protocol";
import type { Connection } from "./connection.ts";

/** What a copy counts for before it has any item: its own row, its readers and its link. */
export const EMPTY_COPY_BYTES = 5000;

const DAY_MS = 86_400_000;
/** A reader who is forgotten only has to read the whole copy again. */
const MAX_READERS = 30;
const COPIES_AT_ONCE = 5;

/** What the server knows of a sealed copy. */
export interface Copy {
  readonly id: string;
  readonly revision: number;
  readonly bytes: number;
  readonly isShared: boolean;
  readonly isClosed: boolean;
}

/** The queries about sealed copies, their readers and their links. */
export class CopyStore {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Finds a copy, and notes that it is still in use. */
  async touch(id: string): Promise<Copy | undefined> {
    const { db } = await this.#connection.open();
    const row = await db.selectFrom("copies").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) return undefined;
    // Once a day is enough, so that a visit with nothing new writes nothing.
    if (Math.abs(Date.now() - Number(row.touched_at)) > DAY_MS) {
      const touched = { touched_at: Date.now(), expired_at: null };
      await db.updateTable("copies").set(touched).where("id", "=", id).execute();
    }
    const [revision, bytes] = [Number(row.revision), Number(row.bytes)];
    return { id, revision, bytes, isShared: row.is_shared === 1, isClosed: row.is_closed === 1 };
  }

  /** Makes an empty copy, unless there is one. */
  async add(id: string): Promise<void> {
    const { db } = await this.#connection.open();
    await db
      .insertInto("copies")
      .values({ id, bytes: EMPTY_COPY_BYTES, touched_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Deletes all that a copy holds, for good. */
  async close(id: string): Promise<void> {
    const { transact } = await this.#connection.open();
    await transact(async (db) => {
      const closed = { is_closed: 1, bytes: EMPTY_COPY_BYTES };
      await db.updateTable("copies").set(closed).where("id", "=", id).execute();
      for (const table of ["copy_items", "copy_readers", "copy_invitations"] as const)
        await db.deleteFrom(table).where("copy", "=", id).execute();
    });
  }

  /** Whether this database gave a reader all that its cursor claims. */
  async knows(copy: string, { reader, revision }: Cursor): Promise<boolean> {
    const { db } = await this.#connection.open();
    const row = await db
      .selectFrom("copy_readers")
      .select("revision")
      .where("copy", "=", copy)
      .where("reader", "=", reader)
      .executeTakeFirst();
    return row !== undefined && Number(row.revision) >= revision;
  }

  /** A cursor at a copy's start. */
  async newReader(copy: string): Promise<Cursor> {
    const { db } = await this.#connection.open();
    const readers = db.selectFrom("copy_readers").select("reader").where("copy", "=", copy);
    const latest = readers.orderBy("seen_at", "desc").limit(MAX_READERS - 1);
    await db
      .deleteFrom("copy_readers")
      .where("copy", "=", copy)
      .where("reader", "not in", latest)
      .execute();
    const cursor = { reader: randomUUID(), revision: 0 };
    await db
      .insertInto("copy_readers")
      .values({ copy, ...cursor, seen_at: Date.now() })
      .execute();
    return cursor;
  }

  /** Stores a link, in place of the copy's last one. */
  async invite(copy: string, hash: string, box: string): Promise<void> {
    const { db } = await this.#connection.open();
    const invitation = { hash, box, made_at: Date.now(), taker: null };
    await db
      .insertInto("copy_invitations")
      .values({ copy, ...invitation })
      .onConflict((conflict) => conflict.column("copy").doUpdateSet(invitation))
      .execute();
  }

  /** The box of a link that was made no more than so long ago, and that nobody else has used. */
  async accept(hash: string, taker: string, withinMs: number): Promise<string | undefined> {
    const { db } = await this.#connection.open();
    const row = await db
      .updateTable("copy_invitations")
      .set({ taker })
      .where("hash", "=", hash)
      .where((is) => is.between("made_at", Date.now() - withinMs, Date.now() + withinMs))
      .where((is) => is.or([is("taker", "is", null), is("taker", "=", taker)]))
      .returning(["copy", "box"])
      .executeTakeFirst();
    if (!row) return undefined;
    await db.updateTable("copies").set({ is_shared: 1 }).where("id", "=", row.copy).execute();
    return row.box;
  }

  /** Marks the copies last touched before one time, and deletes those marked before another. */
  async sweep(times: { touchedBefore: number; markedBefore: number }): Promise<void> {
    const { db } = await this.#connection.open();
    const copies = db.updateTable("copies");
    await copies
      .set({ expired_at: null })
      .where("touched_at", ">=", times.touchedBefore)
      .where("expired_at", "is not", null)
      .execute();
    await copies
      .set({ expired_at: Date.now() })
      .where("touched_at", "<", times.touchedBefore)
      .where("expired_at", "is", null)
      .execute();
    const due = db.selectFrom("copies").select("id").where("expired_at", "<", times.markedBefore);
    for (let deleted = 1n; deleted > 0; await new Promise(setImmediate)) {
      const some = db.deleteFrom("copies").where("id", "in", due.limit(COPIES_AT_ONCE));
      deleted = (await some.executeTakeFirstOrThrow()).numDeletedRows;
    }
  }
}
