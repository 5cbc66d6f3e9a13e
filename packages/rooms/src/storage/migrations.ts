import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from "kysely";
import type { Database } from "./database.ts";
import type { Tables } from "./schema.ts";

type Migration = (transaction: Kysely<Tables>) => Promise<void>;

/** Every migration, in order. A released one never changes. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  // The first release noted this one in Kysely's own list, so it may find its tables there already.
  async "1-rooms"({ schema }) {
    await schema
      .createTable("rooms")
      .ifNotExists()
      .addColumn("code", "text", (column) => column.primaryKey())
      .addColumn("secret", "text", (column) => column.notNull())
      .addColumn("active_at", "bigint", (column) => column.notNull())
      .addColumn("computers_turn", "integer", (column) => column.notNull())
      .execute();
    await schema
      .createIndex("rooms_with_computers_turn")
      .ifNotExists()
      .on("rooms")
      .column("code")
      .where(sql.ref("computers_turn"), "=", 1)
      .execute();
    await schema
      .createTable("events")
      .ifNotExists()
      .addColumn("code", "text", (column) => column.references("rooms.code").onDelete("cascade"))
      .addColumn("id", "integer")
      .addColumn("body", "text", (column) => column.notNull())
      .addColumn("token_hash", "text")
      .addColumn("request", "text")
      .addPrimaryKeyConstraint("events_key", ["code", "id"])
      .execute();
    await schema
      .createTable("presence")
      .ifNotExists()
      .addColumn("code", "text")
      .addColumn("process", "text")
      .addColumn("seats", "text", (column) => column.notNull())
      .addColumn("watchers", "integer", (column) => column.notNull())
      .addColumn("seen_at", "bigint", (column) => column.notNull())
      .addPrimaryKeyConstraint("presence_key", ["code", "process"])
      .execute();
  },
  async "2-expiry"({ schema }) {
    await schema.alterTable("rooms").addColumn("expired_at", "bigint").execute();
  },
  async "3-devices"({ schema }) {
    const ofToken = (table: string): CreateTableBuilder<string, "code" | "token_hash"> =>
      schema
        .createTable(table)
        .addColumn("code", "text", (column) => column.references("rooms.code").onDelete("cascade"))
        .addColumn("token_hash", "text")
        .addPrimaryKeyConstraint(`${table}_key`, ["code", "token_hash"]);
    await ofToken("seat_passes")
      .addColumn("pass_hash", "text", (column) => column.notNull())
      .addColumn("made_at", "bigint", (column) => column.notNull())
      .execute();
    await ofToken("push_subscriptions")
      .addColumn("endpoint", "text", (column) => column.notNull())
      .addColumn("p256dh", "text", (column) => column.notNull())
      .addColumn("auth", "text", (column) => column.notNull())
      .addColumn("site", "text")
      .execute();
    await schema
      .createIndex("push_subscriptions_by_endpoint")
      .on("push_subscriptions")
      .column("endpoint")
      .execute();
    await schema
      .createTable("push_keys")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("public_key", "text", (column) => column.notNull())
      .addColumn("private_key", "text", (column) => column.notNull())
      .execute();
  },
  async "4-sizes"(transaction) {
    await transaction.schema
      .alterTable("rooms")
      .addColumn("bytes", "bigint", (column) => column.notNull().defaultTo(0))
      .execute();
    const bytes = sql<number>`(
      select coalesce(sum(octet_length(body || coalesce(request, ''))), 0)
      from events where events.code = rooms.code)`;
    await transaction.updateTable("rooms").set({ bytes }).execute();
  },
  async "5-notices"(transaction) {
    const table = transaction.schema.alterTable("push_subscriptions");
    await table.addColumn("told", "text", (column) => column.notNull().defaultTo("{}")).execute();
    for (const [name, type] of [
      ["tries", "integer"],
      ["held_until", "bigint"],
      ["checked", "integer"],
    ] as const) {
      await table.addColumn(name, type, (column) => column.notNull().defaultTo(0)).execute();
    }
    await table.addColumn("due_at", "bigint").execute();
    // What happened before the upgrade is not announced again.
    const checked = sql<number>`(select coalesce(max(id), 0) from events where events.code = push_subscriptions.code)`;
    await transaction.updateTable("push_subscriptions").set({ checked }).execute();
  },
  async "6-copies"({ schema }) {
    const required = (column: ColumnDefinitionBuilder) => column.notNull();
    const fromZero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);
    const ofCopy = (table: string): CreateTableBuilder<string, "copy"> =>
      schema
        .createTable(table)
        .addColumn("copy", "text", (column) => column.references("copies.id").onDelete("cascade"));
    await schema
      .createTable("copies")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("revision", "bigint", fromZero)
      .addColumn("bytes", "bigint", required)
      .addColumn("touched_at", "bigint", required)
      .addColumn("expired_at", "bigint")
      .addColumn("is_shared", "integer", fromZero)
      .addColumn("is_closed", "integer", fromZero)
      .execute();
    await ofCopy("copy_items")
      .addColumn("name", "text")
      .addColumn("revision", "bigint", required)
      .addColumn("box", "text", required)
      .addPrimaryKeyConstraint("copy_items_key", ["copy", "name"])
      .addUniqueConstraint("copy_items_in_order", ["copy", "revision"])
      .execute();
    await ofCopy("copy_readers")
      .addColumn("reader", "text")
      .addColumn("revision", "bigint", required)
      .addColumn("seen_at", "bigint", required)
      .addPrimaryKeyConstraint("copy_readers_key", ["copy", "reader"])
      .execute();
    await ofCopy("copy_invitations")
      .addColumn("hash", "text", (column) => column.notNull().unique())
      .addColumn("box", "text", required)
      .addColumn("made_at", "bigint", required)
      .addColumn("taker", "text")
      .addPrimaryKeyConstraint("copy_invitations_key", ["copy"])
      .execute();
  },
};

/**
 * Brings a database up to date, in one transaction. Several processes may do so at once. Kysely's
 * migrator is not used, because its lock belongs to a session, which a pooler shares out.
 */
export function migrate(database: Database): Promise<void> {
  return database.transact(async (transaction) => {
    await database.lockForMigration(transaction);
    await transaction.schema
      .createTable("rattlecup_migrations")
      .ifNotExists()
      .addColumn("name", "text", (column) => column.primaryKey())
      .execute();
    const rows = await transaction.selectFrom("rattlecup_migrations").select("name").execute();
    const done = rows.map(({ name }) => name);
    const unknown = done.find((name) => !Object.hasOwn(MIGRATIONS, name));
    if (unknown !== undefined) {
      throw new Error(
        `This database was upgraded by a newer Rattlecup (migration ${unknown}). Run that release, or restore a backup from before the upgrade.`,
      );
    }
    for (const [name, run] of Object.entries(MIGRATIONS)) {
      if (done.includes(name)) continue;
      await run(transaction);
      await transaction.insertInto("rattlecup_migrations").values({ name }).execute();
    }
  });
}
