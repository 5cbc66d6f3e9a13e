import { RateLimiterMemory } from "rate-limiter-flexible";
import { type Rejection, tooMany } from "../errors.ts";
import { MEGABYTE, type Settings } from "../settings.ts";
import type { Store } from "../storage/store.ts";

const DAY_SECONDS = 86_400;
const MEASURE_EVERY_SECONDS = 600;

/**
 * How much of an address's limit, and of the server's, may be in use for each thing to be stored.
 * Sealed copies stop first and new rooms next, so that the games under way have space left.
 */
const ALLOWED = {
  copy: { address: 0.8, server: 0.8 },
  "change to a copy": { address: 0.85, server: 0.85 },
  room: { address: 0.9, server: 0.9 },
  change: { address: 1, server: 1 },
  finishing: { address: 2, server: Infinity },
} as const;

/** Limits how many bytes are stored: by one address in a day, and in all. */
export class Space {
  readonly #store: Store;
  readonly #maxBytes: number;
  readonly #byAddress: RateLimiterMemory;
  /** What the database held when it was measured, and what this process has added since. */
  #bytes = 0;
  #measuredAt = -Infinity;

  constructor({ maxStoredMb, maxMbPerDay }: Settings, store: Store) {
    this.#store = store;
    this.#maxBytes = maxStoredMb * MEGABYTE;
    const points = maxMbPerDay * MEGABYTE;
    this.#byAddress = new RateLimiterMemory({ points, duration: DAY_SECONDS });
  }

  /** The 429 for storing such a thing from an address now, if there is no space for it. */
  async refusal(address: string, purpose: keyof typeof ALLOWED): Promise<Rejection | undefined> {
    const allowed = ALLOWED[purpose];
    const used = await this.#byAddress.get(address);
    const { consumedPoints = 0, msBeforeNext = 0 } = used ?? {};
    if (msBeforeNext > 0 && consumedPoints >= allowed.address * this.#byAddress.points) {
      const message = "Your network has stored too much here today. Try again later.";
      return tooMany("too-many-bytes", message, Math.min(msBeforeNext / 1000, DAY_SECONDS));
    }
    await this.#measureIfDue();
    if (this.#bytes < allowed.server * this.#maxBytes) return undefined;
    const rest = purpose === "copy" ? "" : " Games that have started can still be finished.";
    const message = `The server is full.${rest}`;
    return tooMany("too-many-bytes", message, MEASURE_EVERY_SECONDS);
  }

  /** Throws the {@link Space.refusal}, if there is one. */
  async assertFor(address: string, purpose: keyof typeof ALLOWED): Promise<void> {
    const refusal = await this.refusal(address, purpose);
    if (refusal) throw refusal;
  }

  /** Counts what an address has stored. */
  async count(address: string, bytes: number): Promise<void> {
    this.#bytes += bytes;
    await this.#byAddress.penalty(address, bytes);
  }

  async #measureIfDue(): Promise<void> {
    if (performance.now() - this.#measuredAt < MEASURE_EVERY_SECONDS * 1000) return;
    this.#bytes = await this.#store.storedBytes();
    this.#measuredAt = performance.now();
  }
}
