import type { HabitCost } from "../practice/mistakes.ts";
import type { Yardstick } from "../stats/measure.ts";
import type { PlayerPage } from "../stats/page.ts";
import { habitsOf, type StatsSources, yardstickFor } from "../stats/sources.ts";
import { useAnswer } from "./use-answer.ts";

/** The slow parts of a player's page. Each is absent until it is known. */
export interface PageExtras {
  readonly yardstick?: Yardstick;
  readonly habits?: readonly HabitCost[];
  /** Why one of them could not be worked out. */
  readonly problem?: string;
}

/** Works out the yardstick and then the habits, behind a page that is already on show. */
export function usePageExtras(
  sources: StatsSources,
  { group, figures, isGraded }: PlayerPage,
): PageExtras {
  const latest = figures.results.at(-1)?.summary.id;
  const yardstick = useAnswer(latest && group.key, () => yardstickFor(sources, figures));
  const isDue = isGraded && yardstick.value !== undefined;
  const subject = isDue ? `${latest} ${figures.games} ${figures.name}` : undefined;
  const habits = useAnswer(subject, () => habitsOf(sources, figures));
  return {
    yardstick: yardstick.value,
    habits: habits.value,
    problem: yardstick.problem ?? habits.problem,
  };
}
