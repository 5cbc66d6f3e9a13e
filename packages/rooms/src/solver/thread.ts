import { MessageChannel, Worker } from "node:worker_threads";
import type { RemoteSolver } from "@rattlecup/protocol";
import { logFailure } from "../errors.ts";
import { WORKER_SOURCE } from "./worker.generated.ts";
import type { Question } from "./worker.ts";

let worker: Worker | undefined;

/** The solver in a thread of its own, so that no room waits while it solves. */
export const solverThread: RemoteSolver = {
  botMove(state, level) {
    worker ??= startWorker();
    const asked = worker;
    const { port1: answers, port2: answerTo } = new MessageChannel();
    asked.postMessage({ state, level, answerTo } satisfies Question, [answerTo]);
    return new Promise((resolve, reject) => {
      answers.once("message", (move) => {
        resolve(move);
        answers.off("close", onStop).close();
      });
      // The port also closes when the thread ends. The next question then starts another.
      const onStop = (): void => {
        if (worker === asked) worker = undefined;
        reject(new Error("The solver stopped before it had answered."));
      };
      answers.once("close", onStop);
    });
  },
};

function startWorker(): Worker {
  const started = new Worker(WORKER_SOURCE, { eval: true });
  started.on("error", logFailure).unref();
  return started;
}
