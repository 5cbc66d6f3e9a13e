import { GRADES } from "../coach/grades.ts";
import type { Habit } from "./habits.ts";
import { progressOf, scheduledPuzzle } from "./person.ts";
import type { Progress } from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";

/** A missed position comes back after this many others. */
const WAIT = 3;
/** A smaller mistake makes a poor puzzle, unless its habit is being practised. */
const LEAST_COST = 2;

/** What the next position is picked from. */
export interface Candidates {
  readonly progress: Progress;
  readonly name: string;
  readonly today: string;
  /** The mistakes in the person's games. */
  readonly own: readonly Puzzle[];
  /** The ids that the person has been asked in this sitting, in order. */
  readonly asked: readonly string[];
}

/** A position that is due, or else one's costliest new mistake, if there is either. */
export function pickPuzzle(from: Candidates): Puzzle | undefined {
  const { due, fresh } = sortOut(from);
  return due[0] ?? fresh.find(({ lost = 0 }) => lost >= LEAST_COST);
}

/** The same for one habit. After those come its other positions, once each, due or not. */
export function pickForHabit(from: Candidates, habit: Habit): Puzzle | undefined {
  const { due, fresh, others } = sortOut(from);
  // The move that was played must not count as a right answer.
  const wrong = [...fresh, ...others].filter(({ lost = 0 }) => lost >= GRADES[1].under);
  return [...due, ...wrong].find((puzzle) => puzzle.habit === habit);
}

function sortOut({
  progress,
  name,
  today,
  own,
  asked,
}: Candidates): Record<"due" | "fresh" | "others", Puzzle[]> {
  const { positions } = progressOf(progress, name);
  const scheduled = positions.map((position) => scheduledPuzzle(progress, position));
  const due = scheduled.slice(0, positions.filter(({ due }) => due <= today).length);
  const seen = new Set([...scheduled.map(({ id }) => id), ...(progress.earlier?.solved ?? [])]);
  const costliest = own.toSorted((a, b) => (b.lost ?? 0) - (a.lost ?? 0));
  return {
    due: due.filter(({ id }) => !asked.slice(-WAIT).includes(id)),
    fresh: costliest.filter(({ id }) => !seen.has(id)),
    others: [...scheduled, ...costliest].filter(({ id }) => !asked.includes(id)),
  };
}
