import { Worker } from "node:worker_threads";
import { Coach } from "@rattlecup/client/coach";

/** A coach whose worker, which the build puts beside this code, starts at the first question. */
export function createCoach(entry = new URL("coach-worker.js", import.meta.url)): Coach {
  return new Coach(({ onReply, onFailure }) =>
    new Worker(entry).on("message", onReply).on("error", onFailure),
  );
}
