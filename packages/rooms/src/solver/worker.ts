// The thread in which the solver runs. Any failure ends it, so nothing half made is ever kept.
import { type MessagePort, parentPort } from "node:worker_threads";
import type { BotLevel } from "@rattlecup/engine";
import { type Solver, solve } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { variantKey, type YahtzeeState } from "@rattlecup/engine/yahtzee";

/** A question for the thread, with the port that its answer goes to. */
export interface Question {
  readonly state: YahtzeeState<BoxId>;
  readonly level: BotLevel;
  readonly answerTo: MessagePort;
}

const solvers = new Map<string, Promise<Solver<BoxId>>>();

parentPort?.on("message", async ({ state, level, answerTo }: Question) => {
  const key = variantKey(state.variant);
  const solver = solvers.get(key) ?? solve(state.variant);
  solvers.set(key, solver);
  answerTo.postMessage((await solver).botMove(state, level));
});
