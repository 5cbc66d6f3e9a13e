// The thread in which the solver runs. Any failure ends it, so nothing half made is ever kept.
import { type MessagePort, parentPort } from "node:worker_threads";
import type { BotLevel } from "@rattlecup/engine";
import { type Solver, solve } from "@rattlecup/engine/solver";
import type { JokerRule, YahtzeeState } from "@rattlecup/engine/yahtzee";

/** A question for the thread, with the port that its answer goes to. */
export interface Question {
  readonly state: YahtzeeState;
  readonly level: BotLevel;
  readonly answerTo: MessagePort;
}

const solvers = new Map<JokerRule, Promise<Solver>>();

parentPort?.on("message", async ({ state, level, answerTo }: Question) => {
  const solver = solvers.get(state.rules) ?? solve(state.rules);
  solvers.set(state.rules, solver);
  answerTo.postMessage((await solver).botMove(state, level));
});
