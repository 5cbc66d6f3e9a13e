import { type Kysely, type Migration, Migrator, sql } from "kysely";

/** The tables, which are the same in SQLite and PostgreSQL. Times are milliseconds since 1970. */
export interface Tables {
  rooms: {
    code: string;
    secret: string;
    active_at: number;
    /** 1 while a computer is to move, so that any process can pick its turn up. */
    computers_turn: number;
  };
  /** The primary key is the only lock: of two writers of event `id`, one wins. */
  events: {
    code: string;
    id: number;
    /** The event as JSON, exactly as it is sent. */
    body: string;
    /** For a person joining, the SHA-256 hash of their token. */
    token_hash: string | null;
    /** For a move, its seat and its sender's name for it, as JSON. */
    request: string | null;
  };
  /** Who is connected to one room through one process. It counts only while it is renewed. */
  presence: { code: string; process: string; seats: string; watchers: number; seen_at: number };
}

/** A released migration never changes. Each statement can be run again after a crash. */
const MIGRATIONS: Record<string, Migration> = {
  "1-rooms": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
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
  },
};

/** Brings a database up to date. Several processes may do so at once. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
