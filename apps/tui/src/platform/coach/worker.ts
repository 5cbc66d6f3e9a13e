// The entry of the thread in which the solver runs, so that no key waits for it.
import { parentPort } from "node:worker_threads";
import type { CoachRequest } from "@rattlecup/client/coach";
import { replyTo } from "@rattlecup/client/coach/worker";

parentPort?.on("message", async (request: CoachRequest) => {
  await replyTo(request, (reply) => parentPort?.postMessage(reply));
});
