import { COPY_DAYS } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import type { Store } from "../storage/store.ts";

const DAY_MS = 86_400_000;
const SWEEP_EVERY_MS = 600_000;

/**
 * A room or a copy is deleted only when it has been found expired for this long. A server that starts with
 * its clock far ahead therefore only marks them, and the next sweep with a right clock clears that.
 */
const KEPT_EXPIRED_MS = 7 * DAY_MS;

/** Clears old rooms and copies away. It works when requests come, so that an unused database is left asleep. */
export class Sweeper {
  readonly #store: Store;
  readonly #expiryMs: number;
  #sweptAt = -Infinity;

  constructor(store: Store, expiryDays: number) {
    this.#store = store;
    this.#expiryMs = expiryDays * DAY_MS;
  }

  /** Rooms that were last active before this time have expired. */
  expiredBefore(): number {
    return Date.now() - this.#expiryMs;
  }

  /** Starts a sweep, unless there was one a few minutes ago. */
  sweepIfDue(): void {
    if (performance.now() - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = performance.now();
    const markedBefore = Date.now() - KEPT_EXPIRED_MS;
    const touchedBefore = Date.now() - COPY_DAYS * DAY_MS + KEPT_EXPIRED_MS;
    this.#store
      .sweep({ activeBefore: this.expiredBefore(), markedBefore })
      .then(() => this.#store.copies.sweep({ touchedBefore, markedBefore }))
      .catch((error: unknown) => this.#store.isClosed || logFailure(error));
  }
}
