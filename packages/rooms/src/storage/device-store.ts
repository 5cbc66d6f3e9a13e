import type { Connection } from "./connection.ts";
import type { Tables } from "./schema.ts";

/** A pass that is still in date: its hash, and that of the token that made it. */
export interface Pass {
  readonly hash: string;
  readonly giverHash: string;
}

/** Where one device wants one room's notifications. */
export type Subscription = Pick<
  Tables["push_subscriptions"],
  "code" | "token_hash" | "endpoint" | "p256dh" | "auth" | "site"
>;

/** The keys that sign notifications, in base64url. */
export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** The queries about what belongs to a device and is no part of a room's log. */
export class DeviceStore {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Stores a pass, in place of the last one that the same token made. */
  async savePass(pass: Tables["seat_passes"]): Promise<void> {
    const { db } = await this.#connection.open();
    await db
      .insertInto("seat_passes")
      .values(pass)
      .onConflict((conflict) => conflict.columns(["code", "token_hash"]).doUpdateSet(pass))
      .execute();
  }

  /** A room's pass with that hash, if it was made no more than so long ago. */
  async findPass(code: string, hash: string, withinMs: number): Promise<Pass | undefined> {
    const { db } = await this.#connection.open();
    const row = await db
      .selectFrom("seat_passes")
      .select(["token_hash", "made_at"])
      .where("code", "=", code)
      .where("pass_hash", "=", hash)
      .executeTakeFirst();
    // One that was made by a clock that ran ahead must not last longer for it.
    const isInDate = row && Math.abs(Date.now() - Number(row.made_at)) < withinMs;
    return isInDate ? { hash, giverHash: row.token_hash } : undefined;
  }

  /** Stores a token's subscription, in place of the one that it had. */
  async subscribe(subscription: Subscription): Promise<void> {
    const { db } = await this.#connection.open();
    // What the device was told still stands. What it is owed is looked at afresh.
    const renewal = { ...subscription, checked: 0, tries: 0 };
    await db
      .insertInto("push_subscriptions")
      .values(subscription)
      .onConflict((conflict) => conflict.columns(["code", "token_hash"]).doUpdateSet(renewal))
      .execute();
  }

  /** Deletes a token's subscription, if it has one. */
  async unsubscribe(code: string, tokenHash: string): Promise<void> {
    const { db } = await this.#connection.open();
    await db
      .deleteFrom("push_subscriptions")
      .where("code", "=", code)
      .where("token_hash", "=", tokenHash)
      .execute();
  }

  /** Deletes every room's subscription to an address that is dead. */
  async dropEndpoint(endpoint: string): Promise<void> {
    const { db } = await this.#connection.open();
    await db.deleteFrom("push_subscriptions").where("endpoint", "=", endpoint).execute();
  }

  /** The site's keys. If it has none yet, these become its keys. */
  async pushKeys({ publicKey, privateKey }: PushKeys): Promise<PushKeys> {
    const { db } = await this.#connection.open();
    await db
      .insertInto("push_keys")
      .values({ id: 1, public_key: publicKey, private_key: privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return db
      .selectFrom("push_keys")
      .select(["public_key as publicKey", "private_key as privateKey"])
      .executeTakeFirstOrThrow();
  }
}
