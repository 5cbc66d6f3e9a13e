import { RattlecupError, restoreGame } from "@rattlecup/engine";
import { type Solver, solve } from "@rattlecup/engine/solver";
import { type BoxId, type Variant, variantKey } from "@rattlecup/engine/yahtzee";
import { measure } from "../stats/measure.ts";
import { messageOf } from "../text/words.ts";
import type { CoachReply, CoachRequest, Question } from "./messages.ts";
import { findTrap } from "./traps.ts";

/** The largest variant's solver takes 56 MB, which a phone can't spare many times. */
const SOLVERS_KEPT = 3;

/** By their variants' keys, with the one that was used last at the end. */
const solvers = new Map<string, Promise<Solver<BoxId>>>();

/**
 * The worker's side of the coach: give it each message, and a way to post. It never rejects.
 * Only a worker's entry file should import it, since it brings in the solver.
 */
export async function replyTo(
  { id, question }: CoachRequest,
  post: (reply: CoachReply) => void,
): Promise<void> {
  try {
    const solver = await solverFor(question.variant, (solved) => post({ solved }));
    post({ id, answer: await answer(solver, question) });
  } catch (error) {
    const code = error instanceof RattlecupError ? error.code : undefined;
    post({ id, error: { message: messageOf(error), code } });
  }
}

function solverFor(variant: Variant, onProgress: (done: number) => void): Promise<Solver<BoxId>> {
  const key = variantKey(variant);
  const solver =
    solvers.get(key) ??
    solve(variant, { onProgress }).catch((error: unknown) => {
      solvers.delete(key);
      throw error;
    });
  solvers.delete(key);
  solvers.set(key, solver);
  for (const old of [...solvers.keys()].slice(0, -SOLVERS_KEPT)) solvers.delete(old);
  return solver;
}

function answer(solver: Solver<BoxId>, question: Question): unknown {
  switch (question.kind) {
    case "par":
      return solver.expected;
    case "explain":
      return solver.explain(question.position, question.goal);
    case "resultsNeeded":
      return solver.resultsNeeded(question.position, question.goal);
    case "botMove":
      return solver.botMove(question.state, question.level);
    case "review":
      return solver.review(restoreGame(question.record), question.options);
    case "winChances":
      return solver.winChances(question.cards);
    case "winChancesByTurn":
      return solver.winChancesByTurn(restoreGame(question.record));
    case "yardstick":
      return measure(solver);
    case "trap":
      return findTrap(solver, question.number);
  }
}
