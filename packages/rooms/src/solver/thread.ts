import { MessageChannel, Worker } from "node:worker_threads";
import type { BotLevel } from "@rattlecup/engine";
import type { BoxId, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";
import type { RemoteSolver } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import { WORKER_SOURCE } from "./worker.generated.ts";
import type { Question } from "./worker.ts";

/** The solver in a thread of its own, which keeps every variant that it has been asked about. */
export class SolverThread implements RemoteSolver {
  #worker: Worker | undefined;
  #answered: Promise<unknown> = Promise.resolve();

  botMove(state: YahtzeeState<BoxId>, level: BotLevel): Promise<YahtzeeMove<BoxId>> {
    this.#worker ??= startWorker();
    const asked = this.#worker;
    const { port1: answers, port2: answerTo } = new MessageChannel();
    asked.postMessage({ state, level, answerTo } satisfies Question, [answerTo]);
    const answer = new Promise<YahtzeeMove<BoxId>>((resolve, reject) => {
      answers.once("message", (move) => {
        resolve(move);
        answers.off("close", onStop).close();
      });
      // The port also closes when the thread ends. The next question then starts another.
      const onStop = (): void => {
        if (this.#worker === asked) this.#worker = undefined;
        reject(new Error("The solver stopped before it had answered."));
      };
      answers.once("close", onStop);
    });
    this.#answered = answer.catch(() => undefined);
    return answer;
  }

  /** Ends the thread and frees its memory, once it has answered what it was asked. */
  async close(): Promise<void> {
    await this.#answered;
    await this.#worker?.terminate();
  }
}

function startWorker(): Worker {
  const started = new Worker(WORKER_SOURCE, { eval: true });
  started.on("error", logFailure).unref();
  return started;
}
