import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { tooMany } from "../errors.ts";
import type { Settings } from "../settings.ts";

const CLAIMS_PER_HOUR = 10;
const STREAMS_RETRY_SECONDS = 10;

/** What one address may do in this process. A method throws a 429 if it has done too much. */
export class Limits {
  readonly #settings: Settings;
  readonly #rooms: RateLimiterMemory;
  readonly #guesses: RateLimiterMemory;
  readonly #claims = new RateLimiterMemory({ points: CLAIMS_PER_HOUR, duration: 3600 });
  readonly #streams = new Map<string, number>();
  #allStreams = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#rooms = new RateLimiterMemory({ points: settings.maxRoomsPerHour, duration: 3600 });
    this.#guesses = new RateLimiterMemory({ points: settings.maxGuessesPerMinute, duration: 60 });
  }

  /** Counts a new room. */
  async countRoom(address: string): Promise<void> {
    await this.#rooms.consume(address).catch((count: RateLimiterRes) => {
      const message = "Too many rooms have been made from your network. Try again later.";
      throw tooMany("too-many-rooms", message, secondsLeft(this.#rooms, count));
    });
  }

  /** Counts a request for a seat in a room. */
  async countClaim(address: string, code: string): Promise<void> {
    await this.#claims.consume(`${address} ${code}`).catch((count: RateLimiterRes) => {
      const message = "Your network has asked for seats here too often. Try again later.";
      throw tooMany("too-many-claims", message, secondsLeft(this.#claims, count));
    });
  }

  /**
   * Counts a guess at a code if it was wrong. Past the limit, right guesses are refused as well,
   * or the refusals would show which codes exist.
   */
  async countGuess(address: string, isRight: boolean): Promise<void> {
    const guesses = await (isRight ? this.#guesses.get(address) : this.#guesses.penalty(address));
    if (!guesses || guesses.msBeforeNext <= 0) return;
    if (guesses.consumedPoints + Number(isRight) <= this.#guesses.points) return;
    const message = "Too many wrong codes have come from your network. Try again in a minute.";
    throw tooMany("too-many-guesses", message, secondsLeft(this.#guesses, guesses));
  }

  /** Counts a stream as open, until the returned function is called, once. */
  countStream(address: string): () => void {
    const { maxStreams, maxStreamsPerAddress } = this.#settings;
    const isFull = this.#allStreams >= maxStreams;
    if (isFull || (this.#streams.get(address) ?? 0) >= maxStreamsPerAddress) {
      const message = isFull ? "The server is full." : "Your network has too many rooms open.";
      throw tooMany("too-many-streams", message, STREAMS_RETRY_SECONDS);
    }
    this.#addStreams(address, 1);
    return () => this.#addStreams(address, -1);
  }

  #addStreams(address: string, change: number): void {
    const open = (this.#streams.get(address) ?? 0) + change;
    if (open > 0) this.#streams.set(address, open);
    else this.#streams.delete(address);
    this.#allStreams += change;
  }
}

/** A timer clears each count on time, but the library reckons the wait by a clock that can be set back. */
function secondsLeft({ duration }: RateLimiterMemory, { msBeforeNext }: RateLimiterRes): number {
  return Math.min(msBeforeNext / 1000, duration);
}
