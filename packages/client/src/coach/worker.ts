import { RattlecupError, restoreGame } from "@rattlecup/engine";
import { type Solver, solve } from "@rattlecup/engine/solver";
import type { JokerRule } from "@rattlecup/engine/yahtzee";
import { messageOf } from "../text/words.ts";
import type { CoachReply, CoachRequest, Question } from "./messages.ts";
import { findTrap } from "./traps.ts";

const solvers = new Map<JokerRule, Promise<Solver>>();

/**
 * The worker's side of the coach: post back what this gives for each message. It never rejects.
 * Only a worker's entry file should import it, since it brings in the solver.
 */
export async function replyTo({ id, question }: CoachRequest): Promise<CoachReply> {
  try {
    return { id, answer: answer(await solverFor(question.rules), question) };
  } catch (error) {
    const code = error instanceof RattlecupError ? error.code : undefined;
    return { id, error: { message: messageOf(error), code } };
  }
}

function solverFor(rules: JokerRule): Promise<Solver> {
  const solver =
    solvers.get(rules) ??
    solve(rules).catch((error: unknown) => {
      solvers.delete(rules);
      throw error;
    });
  solvers.set(rules, solver);
  return solver;
}

function answer(solver: Solver, question: Question): unknown {
  switch (question.kind) {
    case "par":
      return solver.expected;
    case "explain":
      return solver.explain(question.position, question.goal);
    case "botMove":
      return solver.botMove(question.state, question.level);
    case "review":
      return solver.review(restoreGame(question.record), question.options);
    case "winChances":
      return solver.winChances(question.cards);
    case "winChancesByTurn":
      return solver.winChancesByTurn(restoreGame(question.record));
    case "trap":
      return findTrap(solver, question.number);
  }
}
