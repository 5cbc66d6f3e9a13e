export type { Habit } from "./habits.ts";
export { mergeProgress } from "./merge.ts";
export { costliestHabits, findMistakes, type GameMistakes, type HabitCost } from "./mistakes.ts";
export { Practice, type PracticeChoice } from "./practice.ts";
export type { Puzzle } from "./puzzle.ts";
export {
  describeHabitCost,
  describeHabits,
  describeOwnDue,
  describeProgress,
  describeTask,
  type Verdict,
} from "./verdict.ts";
export type { PracticeView } from "./view.ts";
