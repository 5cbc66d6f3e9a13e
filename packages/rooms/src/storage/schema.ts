import type { Generated } from "kysely";

/** The tables, which are the same in SQLite and PostgreSQL. Times are milliseconds since 1970. */
export interface Tables {
  rooms: {
    code: string;
    secret: string;
    active_at: number;
    /** 1 while a computer is to move, so that any process can pick its turn up. */
    computers_turn: number;
    /** When a sweep first found it expired, unless a later one found otherwise. */
    expired_at: number | null;
    /** The size of its events together. */
    bytes: number;
  };
  /** The primary key is the only lock: of two writers of event `id`, one wins. */
  events: {
    code: string;
    id: number;
    /** The event as JSON, exactly as it is sent. */
    body: string;
    /** For a person joining, or a device coming to a seat, the SHA-256 hash of its token. */
    token_hash: string | null;
    /** For a move, its seat and its sender's name for it, as JSON. For a pass, its hash. */
    request: string | null;
  };
  /** Who is connected to one room through one process. It counts only while it is renewed. */
  presence: { code: string; process: string; seats: string; watchers: number; seen_at: number };
  /** Each token's latest pass, which carries its seat to another device. */
  seat_passes: { code: string; token_hash: string; pass_hash: string; made_at: number };
  /** Where a token's device wants a room's notifications, and the keys that encrypt them for it. */
  push_subscriptions: {
    code: string;
    token_hash: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    /** The site's own address as that browser saw it, if it is public. Push services want a contact. */
    site: string | null;
    /** For each topic, the mark of the last notice that was sent, as JSON. */
    told: Generated<string>;
    /** How many posts have been begun since the last one that was taken. */
    tries: Generated<number>;
    /** No other post is begun before this time. */
    held_until: Generated<number>;
    /** The id of the last event that it has been looked at for. */
    checked: Generated<number>;
    /** When it needs another look even if nothing happens. */
    due_at: number | null;
  };
  /** One row, with the keys that sign notifications. */
  push_keys: { id: number; public_key: string; private_key: string };
  /** A player's sealed copy. Its id is the hash of a token that only its key can give. */
  copies: {
    id: string;
    /** How many items have ever been written to it. */
    revision: Generated<number>;
    bytes: number;
    touched_at: number;
    expired_at: number | null;
    /** 1 once another device has joined it. */
    is_shared: Generated<number>;
    /** 1 once it has been deleted. The row stays, so that no other device fills it again. */
    is_closed: Generated<number>;
  };
  copy_items: { copy: string; name: string; revision: number; box: string };
  /** The latest revision that each reader has been given. */
  copy_readers: { copy: string; reader: string; revision: number; seen_at: number };
  /** A copy's latest link. `box` is its key, sealed with the link's secret. */
  copy_invitations: {
    copy: string;
    hash: string;
    box: string;
    made_at: number;
    /** A random mark of the device that used it, which may ask again if the answer was lost. */
    taker: string | null;
  };
  /** The migrations that have been run. Other apps in the database keep their own lists. */
  rattlecup_migrations: { name: string };
}
