import { logFailure } from "../errors.ts";
import { computersMove, isComputersTurn } from "../play/computer.ts";
import type { LiveRoom } from "./live-room.ts";

/**
 * Plays the computers' turns at a pace that people can follow. Every process that knows of a turn
 * tries it, and the one that stores it first has played it.
 */
export class Computers {
  readonly #pauseMs: number;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #isStopped = false;

  constructor(pauseMs: number) {
    this.#pauseMs = pauseMs;
  }

  /** Whether a room's next move is being seen to. */
  isPlanned(code: string): boolean {
    return this.#timers.has(code);
  }

  /** Plans the room's next move, if that is a computer's. */
  plan(live: LiveRoom): void {
    const { code, movedAt } = live.room;
    if (this.#isStopped || this.isPlanned(code) || !isComputersTurn(live.room)) return;
    const wait = Math.max(0, Math.min(movedAt - Date.now(), 0) + this.#pauseMs);
    const play = async (): Promise<void> => {
      // After a failure, the next look at the database plans the turn again.
      await this.#play(live, movedAt).finally(() => this.#timers.delete(code));
      this.plan(live);
    };
    this.#timers.set(code, setTimeout(() => play().catch(logFailure), wait).unref());
  }

  /** Plans no more. */
  stop(): void {
    this.#isStopped = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  async #play(live: LiveRoom, movedAt: number): Promise<void> {
    const { room: planned } = live;
    if (planned.movedAt !== movedAt || !isComputersTurn(planned)) return;
    live.usedAt = Date.now();
    const move = await computersMove(planned);
    await live.change((log) => (log.room === planned ? move(log) : undefined));
  }
}
