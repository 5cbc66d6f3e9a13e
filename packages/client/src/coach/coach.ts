import { type BotLevel, RattlecupError } from "@rattlecup/engine";
import type { Explained, Goal, Position, Review, ReviewOptions } from "@rattlecup/engine/solver";
import type {
  Card,
  JokerRule,
  YahtzeeGame,
  YahtzeeMove,
  YahtzeeState,
} from "@rattlecup/engine/yahtzee";
import { messageOf } from "../text/words.ts";
import type { CoachCalls, CoachReply, CoachRequest, Question } from "./messages.ts";
import type { Trap } from "./traps.ts";

/** An app's worker, whose entry file answers each message with `replyTo` from worker.ts. */
export interface CoachWorker {
  postMessage(request: CoachRequest): void;
  terminate(): unknown;
}

/** Starts a worker, and passes on its messages and any failure to load or run. */
export type StartWorker = (listeners: {
  readonly onReply: (reply: CoachReply) => void;
  readonly onFailure: (reason?: unknown) => void;
}) => CoachWorker;

interface Waiting {
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: Error) => void;
}

/**
 * Asks the solver, which runs in a worker. The worker starts at the first question and solves each
 * joker rule once. If it fails, the open questions reject, and the next question starts a new
 * worker.
 */
export class Coach {
  readonly #startWorker: StartWorker;
  readonly #waiting = new Map<number, Waiting>();
  #worker: CoachWorker | undefined;
  #asked = 0;

  constructor(startWorker: StartWorker) {
    this.#startWorker = startWorker;
  }

  /** What perfect play averages. Asking early makes later answers immediate. */
  par(rules: JokerRule): Promise<number> {
    return this.#ask({ kind: "par", rules });
  }

  /** Every option in a position with its reasons, best first. An impossible one rejects. */
  explain(position: Position, rules: JokerRule, goal?: Goal): Promise<Explained[]> {
    return this.#ask({ kind: "explain", rules, position, goal });
  }

  /** A computer player's next move. */
  botMove(state: YahtzeeState, level: BotLevel): Promise<YahtzeeMove> {
    return this.#ask({ kind: "botMove", rules: state.rules, state, level });
  }

  /** Grades a finished game. */
  review(game: YahtzeeGame, options?: ReviewOptions): Promise<Review> {
    return this.#ask({ kind: "review", rules: game.state.rules, record: game.toRecord(), options });
  }

  /** Each card's chance of winning, between two turns. */
  winChances(cards: readonly Card[], rules: JokerRule): Promise<number[]> {
    return this.#ask({ kind: "winChances", rules, cards });
  }

  /** Each player's chance of winning after every turn of a finished game. */
  winChancesByTurn(game: YahtzeeGame): Promise<number[][]> {
    return this.#ask({
      kind: "winChancesByTurn",
      rules: game.state.rules,
      record: game.toRecord(),
    });
  }

  /** One of an endless series of positions in which the obvious move is wrong. */
  trap(number: number): Promise<Trap> {
    return this.#ask({ kind: "trap", rules: "forced", number });
  }

  /** Ends the worker, so that a process can exit. Open questions reject. */
  stop(): void {
    this.#abandon(new Error("The coach was stopped."));
  }

  #ask<Kind extends keyof CoachCalls>(
    question: Question & { readonly kind: Kind },
  ): Promise<CoachCalls[Kind]["answer"]> {
    const id = this.#asked++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve: resolve as Waiting["resolve"], reject });
      try {
        this.#worker ??= this.#start();
        this.#worker.postMessage({ id, question });
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  #start(): CoachWorker {
    const worker: CoachWorker = this.#startWorker({
      onReply: (reply) => this.#settle(reply),
      // A worker that was already given up may still report its end.
      onFailure: (reason) => worker === this.#worker && this.#fail(reason),
    });
    return worker;
  }

  #settle(reply: CoachReply): void {
    const waiting = this.#waiting.get(reply.id);
    this.#waiting.delete(reply.id);
    if ("error" in reply) {
      const { code, message } = reply.error;
      waiting?.reject(code ? new RattlecupError(code, message) : new Error(message));
    } else waiting?.resolve(reply.answer);
  }

  #fail(reason: unknown): void {
    const cause = reason ? ` (${messageOf(reason).replace(/\.$/, "")})` : "";
    this.#abandon(new Error(`The coach couldn't start${cause}. Try again.`));
  }

  #abandon(error: Error): void {
    const worker = this.#worker;
    this.#worker = undefined;
    worker?.terminate();
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}
