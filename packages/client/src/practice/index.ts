export type { Habit } from "./habits.ts";
export {
  costliestHabits,
  findMistakes,
  type GameMistakes,
  type HabitCost,
  type Puzzle,
} from "./mistakes.ts";
export { Practice, type PracticeView } from "./practice.ts";
export {
  describeHabitCost,
  describeHabits,
  describeProgress,
  describeTask,
  type Verdict,
} from "./verdict.ts";
