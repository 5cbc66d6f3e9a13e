import { type Cursor, MAX_BOX_LENGTH, MAX_ITEMS, type SealedItem } from "@rattlecup/protocol";
import { type Kysely, sql } from "kysely";
import type { Connection } from "./connection.ts";
import type { Copy } from "./copy-store.ts";
import type { Tables } from "./schema.ts";

/** What an item counts for besides its box: its name, its copy's id and two indexes. */
const ITEM_EXTRA = 300;
const LENGTH = sql<number>`octet_length(box)`.as("length");

/** Some items in the order written, and the cursor after them. */
export interface Page {
  readonly items: readonly SealedItem[];
  readonly cursor: Cursor;
  readonly hasMore: boolean;
}

/** What a write did. */
export interface Written {
  readonly cursor: Cursor;
  /** The names of the items that there was no space for. */
  readonly refused: readonly string[];
  readonly addedBytes: number;
}

/** The queries about what sealed copies hold. None takes longer as a copy grows. */
export class ItemStore {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** As many of the items written after a cursor as one answer takes. */
  async after(copy: Copy, cursor: Cursor): Promise<Page> {
    if (cursor.revision >= copy.revision) return { items: [], cursor, hasMore: false };
    const { db } = await this.#connection.open();
    const later = itemsOf(db, copy.id).where("revision", ">", cursor.revision).orderBy("revision");
    const heads = await later.select(["revision", LENGTH]).limit(MAX_ITEMS).execute();
    const revision = Number(fitting(heads).at(-1)?.revision ?? copy.revision);
    const items = await later.select(["name", "box"]).where("revision", "<=", revision).execute();
    const next = { ...cursor, revision };
    await noteRead(db, copy.id, next);
    return { items, cursor: next, hasMore: revision < copy.revision };
  }

  /** The items under the first of some names, and how many names one answer had room for. */
  async named(
    copy: string,
    names: readonly string[],
  ): Promise<{ items: SealedItem[]; answered: number }> {
    const { db } = await this.#connection.open();
    const lengths = await lengthsOf(db, copy, names);
    const { length } = fitting(names.map((name) => ({ length: lengths.get(name) ?? 0 })));
    const wanted = itemsOf(db, copy).where("name", "in", names.slice(0, length));
    return { items: await wanted.select(["name", "box"]).execute(), answered: length };
  }

  /**
   * Stores items, unless the copy has changed since the cursor. Those that would take it past
   * `maxBytes` are refused, but never one that is no larger than the item that it replaces.
   */
  async write(
    copy: string,
    cursor: Cursor,
    items: readonly SealedItem[],
    maxBytes: { readonly forNew: number; readonly forOld: number },
  ): Promise<Written | undefined> {
    const { transact } = await this.#connection.open();
    return transact(async (db) => {
      const next = { ...cursor, revision: cursor.revision + items.length };
      const own = db.updateTable("copies").where("id", "=", copy);
      // This also locks the row, so that of two writers with one cursor the second finds nothing.
      const before = await own
        .set({ revision: next.revision })
        .where("revision", "=", cursor.revision)
        .where("is_closed", "=", 0)
        .returning("bytes")
        .executeTakeFirst();
      if (!before) return undefined;
      const names = items.map(({ name }) => name);
      const lengths = await lengthsOf(db, copy, names);
      const rows: Tables["copy_items"][] = [];
      const refused: string[] = [];
      let bytes = Number(before.bytes);
      for (const [index, { name, box }] of items.entries()) {
        const growth = box.length - (lengths.get(name) ?? -ITEM_EXTRA);
        const most = lengths.has(name) ? maxBytes.forOld : maxBytes.forNew;
        if (growth > 0 && bytes + growth > most) refused.push(name);
        else {
          rows.push({ copy, name, box, revision: cursor.revision + index + 1 });
          bytes += growth;
        }
      }
      if (rows.length > 0) await putItems(db, rows);
      await own.set({ bytes }).execute();
      await noteRead(db, copy, next);
      return { cursor: next, refused, addedBytes: Math.max(0, bytes - Number(before.bytes)) };
    });
  }
}

const itemsOf = (db: Kysely<Tables>, copy: string) =>
  db.selectFrom("copy_items").where("copy", "=", copy);

async function lengthsOf(
  db: Kysely<Tables>,
  copy: string,
  names: readonly string[],
): Promise<Map<string, number>> {
  const rows = await itemsOf(db, copy)
    .select(["name", LENGTH])
    .where("name", "in", names)
    .execute();
  return new Map(rows.map(({ name, length }) => [name, length]));
}

/** The first items, as far as they fit in one answer. */
function fitting<Item extends { readonly length: number }>(items: readonly Item[]): Item[] {
  let total = 0;
  return items.filter(({ length }) => {
    total += length;
    return total <= MAX_BOX_LENGTH;
  });
}

async function putItems(db: Kysely<Tables>, rows: Tables["copy_items"][]): Promise<void> {
  await db
    .insertInto("copy_items")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["copy", "name"]).doUpdateSet(({ ref }) => ({
        revision: ref("excluded.revision"),
        box: ref("excluded.box"),
      })),
    )
    .execute();
}

async function noteRead(db: Kysely<Tables>, copy: string, cursor: Cursor): Promise<void> {
  await db
    .updateTable("copy_readers")
    .set({ revision: cursor.revision, seen_at: Date.now() })
    .where("copy", "=", copy)
    .where("reader", "=", cursor.reader)
    .where("revision", "<", cursor.revision)
    .execute();
}
