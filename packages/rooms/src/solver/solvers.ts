import type { BotLevel } from "@rattlecup/engine";
import {
  type BoxId,
  standardRulesOf,
  VARIANTS,
  variantKey,
  type YahtzeeMove,
  type YahtzeeState,
} from "@rattlecup/engine/yahtzee";
import type { RemoteSolver } from "@rattlecup/protocol";
import { SolverThread } from "./thread.ts";

/** How many variants of players' own are kept solved, and how many questions may wait for another. */
export interface SolverLimits {
  readonly kept: number;
  readonly waiting: number;
}

interface Waiting {
  readonly state: YahtzeeState<BoxId>;
  readonly level: BotLevel;
  readonly resolve: (move: Promise<YahtzeeMove<BoxId>>) => void;
  readonly reject: (error: Error) => void;
}

/** A question was dropped from a full queue. Asking again later is all that is needed. */
export class SolverBusy extends Error {}

const BUILT_IN = new Set(Object.values(VARIANTS).map(variantKey));

/**
 * Shares out the computers' questions, so that no room waits for another's variant to be solved.
 * The built-in variants have one thread between them. Each other variant has a thread of its own,
 * and those are solved one at a time.
 */
export class Solvers implements RemoteSolver {
  readonly #limits: SolverLimits;
  readonly #builtIn = new SolverThread();
  /** By their variants' keys, with the one that was used last at the end. */
  readonly #own = new Map<string, SolverThread>();
  readonly #queue: Waiting[] = [];
  #isSolving = false;

  constructor(limits: SolverLimits) {
    this.#limits = limits;
  }

  botMove(state: YahtzeeState<BoxId>, level: BotLevel): Promise<YahtzeeMove<BoxId>> {
    const thread = this.#threadFor(state);
    if (thread) return thread.botMove(state, level);
    return new Promise((resolve, reject) => {
      this.#queue.push({ state, level, resolve, reject });
      // A game that is under way goes before any number of new ones.
      this.#queue.sort((a, b) => b.state.round - a.state.round);
      void this.#solveWaiting();
      for (const dropped of this.#queue.splice(this.#limits.waiting))
        dropped.reject(new SolverBusy("Too many variants are waiting to be solved."));
    });
  }

  #threadFor({ variant }: YahtzeeState<BoxId>): SolverThread | undefined {
    const key = variantKey(variant);
    if (BUILT_IN.has(key) || standardRulesOf(variant)) return this.#builtIn;
    const thread = this.#own.get(key);
    if (thread && this.#own.delete(key)) this.#own.set(key, thread);
    return thread;
  }

  async #solveWaiting(): Promise<void> {
    if (this.#isSolving) return;
    this.#isSolving = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const thread = this.#threadFor(next.state) ?? (await this.#newThread(next.state));
      const move = thread.botMove(next.state, next.level);
      next.resolve(move);
      await move.catch(() => undefined);
    }
    this.#isSolving = false;
  }

  async #newThread({ variant }: YahtzeeState<BoxId>): Promise<SolverThread> {
    const [oldest] = this.#own;
    if (oldest && this.#own.size >= this.#limits.kept) {
      this.#own.delete(oldest[0]);
      await oldest[1].close();
    }
    const thread = new SolverThread();
    this.#own.set(variantKey(variant), thread);
    return thread;
  }
}
