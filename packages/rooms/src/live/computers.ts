import { logFailure } from "../errors.ts";
import { computersMove, isComputersTurn } from "../play/computer.ts";
import { SolverBusy } from "../solver/solvers.ts";
import type { LiveRoom } from "./live-room.ts";

const RETRY_AFTER_MS = 1000;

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

  /** Plans the room's next move, if that is a computer's. */
  plan(live: LiveRoom): void {
    const { code, movedAt } = live.room;
    if (this.#isStopped || this.#timers.has(code) || !isComputersTurn(live.room)) return;
    this.#after(this.#pauseMs - live.log.waitedMs, code, async () => {
      try {
        await this.#play(live, movedAt);
        this.#timers.delete(code);
        this.plan(live);
      } catch (error) {
        if (!(error instanceof SolverBusy)) logFailure(error);
        // Once this wait is over, the turn is planned again if anyone is there or comes.
        this.#after(RETRY_AFTER_MS, code, async () => void this.#timers.delete(code));
      }
    });
  }

  /** Plans no more. */
  stop(): void {
    this.#isStopped = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #after(milliseconds: number, code: string, task: () => Promise<void>): void {
    this.#timers.set(code, setTimeout(task, Math.max(0, milliseconds)).unref());
  }

  async #play(live: LiveRoom, movedAt: number): Promise<void> {
    const { room: planned } = live;
    if (planned.movedAt !== movedAt || !isComputersTurn(planned)) return;
    const move = await computersMove(planned);
    await live.change((log) => (log.room === planned ? move(log) : undefined));
  }
}
