import type { LiveRoom } from "./live-room.ts";

interface Kept {
  readonly live: LiveRoom;
  readonly bytes: number;
  /** By this process's steady clock. */
  readonly usedAt: number;
}

const FORGET_AFTER_MS = 120_000;

/**
 * Keeps the rooms that were used last, up to a number of bytes. A room that it has let go is still
 * found for as long as a request, a stream or a timer holds it, so no room is in memory twice.
 */
export class RoomCache {
  readonly #maxBytes: number;
  /** The least recently used come first. */
  readonly #kept = new Map<string, Kept>();
  readonly #alive = new Map<string, WeakRef<LiveRoom>>();
  readonly #collected = new FinalizationRegistry<string>((code) => {
    if (!this.get(code)) this.#alive.delete(code);
  });
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** About how much memory the rooms that it keeps take up. */
  get bytes(): number {
    return this.#bytes;
  }

  /** The room with that code, if it is in memory. */
  get(code: string): LiveRoom | undefined {
    return this.#alive.get(code)?.deref();
  }

  /** Notes that a room has been used or has grown, and lets others go to make space for it. */
  keep(live: LiveRoom): void {
    const { code } = live.room;
    if (this.get(code) !== live) {
      this.#alive.set(code, new WeakRef(live));
      this.#collected.register(live, code);
    }
    this.#letGo(code);
    const bytes = live.log.bytesInMemory;
    this.#kept.set(code, { live, bytes, usedAt: performance.now() });
    this.#bytes += bytes;
    this.trim();
  }

  /** Lets go of the rooms that are idle, and of those that there is no space for. */
  trim(): void {
    for (const [code, { usedAt }] of this.#kept) {
      if (this.#bytes <= this.#maxBytes && performance.now() - usedAt < FORGET_AFTER_MS) return;
      this.#letGo(code);
    }
  }

  #letGo(code: string): void {
    this.#bytes -= this.#kept.get(code)?.bytes ?? 0;
    this.#kept.delete(code);
  }
}
