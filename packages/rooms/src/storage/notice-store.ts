import { sql, type Updateable } from "kysely";
import type { Told } from "../push/notices.ts";
import type { Connection } from "./connection.ts";
import type { Subscription } from "./device-store.ts";
import type { Tables } from "./schema.ts";

/** A subscription, with how its notifications stood when it was read. */
export interface Recipient {
  readonly subscription: Subscription;
  readonly told: Told;
  /** How many posts have been begun since the last one that was taken. */
  readonly tries: number;
  /** No other post is begun before this time. */
  readonly heldUntil: number;
  /** The id of the last event that it has been looked at for. */
  readonly checked: number;
  /** When it needs another look even if nothing happens. Infinity means never. */
  readonly dueAt: number;
}

/** The queries about which notifications have been sent, and which are still to be. */
export class NoticeStore {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** A room's subscriptions, including any of tokens that have lost their seats. */
  async recipientsIn(code: string): Promise<Recipient[]> {
    const { db } = await this.#connection.open();
    const rows = db.selectFrom("push_subscriptions").selectAll().where("code", "=", code);
    return (await rows.execute()).map(
      ({ told, tries, held_until, checked, due_at, ...subscription }) => ({
        subscription,
        told: JSON.parse(told),
        tries,
        heldUntil: Number(held_until),
        checked,
        dueAt: Number(due_at ?? Infinity),
      }),
    );
  }

  /** The rooms that were active since a time and need a look: later, or now as they have changed. */
  async roomsToLookAt(activeSince: number): Promise<{ code: string; dueAt: number }[]> {
    const { db } = await this.#connection.open();
    const dueAt = sql<number | null>`min(case
      when exists (select 1 from events where events.code = rooms.code and id > checked) then 0
      else due_at
    end)`;
    const rows = await db
      .selectFrom("push_subscriptions")
      .innerJoin("rooms", "rooms.code", "push_subscriptions.code")
      .select(["rooms.code", dueAt.as("due")])
      .where("active_at", ">=", activeSince)
      .groupBy("rooms.code")
      .having(dueAt, "is not", null)
      .execute();
    return rows.map(({ code, due }) => ({ code, dueAt: Number(due) }));
  }

  /** Notes that there was nothing to send as of one event, and when to look again. */
  async putOff(recipient: Recipient, checked: number, dueAt: number): Promise<void> {
    if (checked === recipient.checked && dueAt === recipient.dueAt) return;
    await this.#changeIfAsRead(recipient, { checked, due_at: dueAt < Infinity ? dueAt : null });
  }

  /** Takes the right to post until a time, when the next try is due. False if another has it. */
  beginTry(recipient: Recipient, checked: number, until: number): Promise<boolean> {
    const changes = { checked, tries: recipient.tries + 1, held_until: until, due_at: until };
    return this.#changeIfAsRead(recipient, changes);
  }

  /** Notes that a push service has taken a notification. */
  async noteSent({ subscription }: Recipient, told: Told): Promise<void> {
    const { db } = await this.#connection.open();
    await db
      .updateTable("push_subscriptions")
      .set({ told: JSON.stringify(told), tries: 0, held_until: 0 })
      .where("code", "=", subscription.code)
      .where("token_hash", "=", subscription.token_hash)
      .execute();
  }

  /** Changes a subscription's row, unless a post to it has begun or ended since it was read. */
  async #changeIfAsRead(
    { subscription, told, heldUntil }: Recipient,
    changes: Updateable<Tables["push_subscriptions"]>,
  ): Promise<boolean> {
    const { db } = await this.#connection.open();
    const { numUpdatedRows } = await db
      .updateTable("push_subscriptions")
      .set(changes)
      .where("code", "=", subscription.code)
      .where("token_hash", "=", subscription.token_hash)
      .where("told", "=", JSON.stringify(told))
      .where("held_until", "=", heldUntil)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }
}
