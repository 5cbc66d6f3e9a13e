import { type BotLevel, RattlecupError } from "@rattlecup/engine";
import type {
  Explained,
  Goal,
  Position,
  Result,
  Review,
  ReviewOptions,
} from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import {
  type Card,
  VARIANTS,
  type Variant,
  type VariantGame,
  type YahtzeeMove,
  type YahtzeeState,
} from "@rattlecup/engine/yahtzee";
import { Observable } from "../match/observable.ts";
import type { Yardstick } from "../stats/measure.ts";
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
 * variant when it is first asked about it. If it fails, the open questions reject, and the next question starts a new
 * worker.
 */
export class Coach {
  /** While the worker solves a variant, the share that is done. */
  readonly solving = new Observable<{ done?: number }>({});
  readonly #startWorker: StartWorker;
  readonly #waiting = new Map<number, Waiting>();
  #worker: CoachWorker | undefined;
  #asked = 0;

  constructor(startWorker: StartWorker) {
    this.#startWorker = startWorker;
  }

  /** What perfect play averages. Asking early makes later answers immediate. */
  par(variant: Variant): Promise<number> {
    return this.#ask({ kind: "par", variant });
  }

  /** Every option in a position with its reasons, best first. An impossible one rejects. */
  explain(
    position: Position<BoxId>,
    variant: Variant,
    goal?: Goal<BoxId>,
  ): Promise<Explained<BoxId>[]> {
    return this.#ask({ kind: "explain", variant, position, goal });
  }

  /** The results with which a turn can end, if a goal is to stay possible. */
  resultsNeeded(
    position: Position<BoxId>,
    variant: Variant,
    goal: Goal<BoxId>,
  ): Promise<Result<BoxId>[]> {
    return this.#ask({ kind: "resultsNeeded", variant, position, goal });
  }

  /** A computer player's next move. */
  botMove(state: YahtzeeState<BoxId>, level: BotLevel): Promise<YahtzeeMove<BoxId>> {
    return this.#ask({ kind: "botMove", variant: state.variant, state, level });
  }

  /** Grades a finished game. */
  review(game: VariantGame, options?: ReviewOptions): Promise<Review<BoxId>> {
    return this.#ask({
      kind: "review",
      variant: game.state.variant,
      record: game.toRecord(),
      options,
    });
  }

  /** Each card's chance of winning, between two turns. */
  winChances(cards: readonly Card<BoxId>[], variant: Variant): Promise<number[]> {
    return this.#ask({ kind: "winChances", variant, cards });
  }

  /** Each player's chance of winning after every turn of a finished game. */
  winChancesByTurn(game: VariantGame): Promise<number[][]> {
    return this.#ask({
      kind: "winChancesByTurn",
      variant: game.state.variant,
      record: game.toRecord(),
    });
  }

  /** How perfect play and the computers do on a card. It takes seconds, so remember the answer. */
  yardstick(variant: Variant): Promise<Yardstick> {
    return this.#ask({ kind: "yardstick", variant });
  }

  /** One of an endless series of Yahtzee positions in which the obvious move is wrong. */
  trap(number: number): Promise<Trap> {
    return this.#ask({ kind: "trap", variant: VARIANTS.yahtzee, number });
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
    if ("solved" in reply) {
      this.solving.update({ done: reply.solved < 1 ? reply.solved : undefined });
      return;
    }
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
    this.solving.update({ done: undefined });
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}
