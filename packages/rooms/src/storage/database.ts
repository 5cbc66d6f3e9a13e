import type { Kysely } from "kysely";
import type { Tables } from "./schema.ts";

/**
 * What one process tells the others about a room: the id of its latest event or, with no id, that
 * its presence has changed.
 */
export interface News {
  readonly code: string;
  readonly id?: number;
}

/** What hears from other processes. */
export interface NewsListener {
  onNews(news: News): void;
  /** Some news may have been missed, so everything should be read afresh. */
  onGap(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly name: "sqlite" | "postgresql";
  readonly db: Kysely<Tables>;
  /** Runs a task whose changes are made all together or not at all. */
  transact<Result>(task: (transaction: Kysely<Tables>) => Promise<Result>): Promise<Result>;
  /** Waits until no other process is migrating, and keeps them out until the transaction ends. */
  lockForMigration(transaction: Kysely<Tables>): Promise<void>;
  /** Starts or stops listening for news. Returns whether all news is sure to be heard just now. */
  listenWhile(isWanted: boolean): boolean;
  /** Tells the other processes, if and when the transaction commits. */
  announce(transaction: Kysely<Tables>, news: readonly News[]): Promise<void>;
  close(): Promise<void>;
}
