import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import { GRADES, gradeOf } from "../coach/grades.ts";
import type { HintLine } from "../coach/hints.ts";
import { tenths } from "../coach/words.ts";
import type { HabitCost } from "./mistakes.ts";
import type { Puzzle } from "./puzzle.ts";

/** How an answer was graded. */
export interface Verdict {
  /** Whether it was the best move, or cost under a point. */
  readonly isRight: boolean;
  /** "Right!", or the grade. */
  readonly headline: string;
  readonly chosen: HintLine;
  /** The best move, unless the answer was as good. */
  readonly better?: HintLine;
  /** The wrong move that made this a position to practise, and when it will come back. */
  readonly history: string;
}

/** Grades an answer as a review would. `wait` is the days until the position is due, if it is scheduled. */
export function verdictOn(
  { played, lost }: Puzzle,
  chosen: HintLine,
  best: HintLine,
  wait?: number,
): Verdict {
  const grade = gradeOf({ lost: chosen.cost });
  const isRight = chosen.cost < GRADES[1].under;
  const praise = grade === "Best" ? "Right!" : "Close enough!";
  const origin =
    lost === undefined ? `The obvious move was: ${played}.` : `In your game you chose: ${played}.`;
  const when = ["", " tomorrow"][wait ?? 0] ?? ` in ${wait} days`;
  return {
    isRight,
    headline: isRight ? praise : `A ${grade.toLowerCase()}`,
    chosen,
    better: grade === "Best" ? undefined : best,
    history: wait === undefined ? origin : `${origin} This position will come back${when}.`,
  };
}

/** Where the position in hand comes from, and what to do with it. */
export function describeTask({
  puzzle,
  last,
}: {
  puzzle?: Puzzle;
  last?: "missed" | "right";
}): string {
  const source =
    puzzle?.lost === undefined
      ? "The obvious move is wrong here."
      : `This is from one of your games${standardRulesOf(puzzle.variant) ? "" : ` of ${puzzle.variant.name}`}.`;
  const repeats = { missed: "You missed this one before.", right: "You got this right last time." };
  return `${last ? repeats[last] : source} Find the move with the best average.`;
}

/** "3 of 5 right" */
export function describeProgress({ right, answered }: { right: number; answered: number }): string {
  return answered === 0 ? "" : `${right} of ${answered} right`;
}

/** "3 due today" */
export function describeOwnDue({ due }: { due: number }): string {
  return `${due || "none"} due today`;
}

/** "4.2 points a game, made 9 times" */
export function describeHabitCost({ perGame, times }: HabitCost): string {
  return `${tenths(perGame)} points a game, made ${["once", "twice"][times - 1] ?? `${times} times`}`;
}

/** What the list of habits is drawn from, or why there is none. */
export function describeHabits({
  habits,
  games,
  variantName,
}: {
  habits: readonly HabitCost[];
  games: number;
  variantName?: string;
}): string {
  if (games === 0) return "Finish a game of Yahtzee, and your own mistakes will come here first.";
  const latest = games === 1 ? "your last game" : `your last ${games} games`;
  const source = variantName ? `${latest} of ${variantName}` : latest;
  return habits.length === 0
    ? `No mistake in ${source} cost any points.`
    : `What cost you most in ${source}:`;
}
