import { useState } from "react";
import type { HabitCost } from "../practice/mistakes.ts";
import type { CardFacts, Yardstick } from "../stats/measure.ts";
import type { PlayerPage } from "../stats/page.ts";
import { cardFor, habitsOf, type StatsSources, yardstickFor } from "../stats/sources.ts";
import { useAnswer } from "./use-answer.ts";

/** The slow parts of a player's page. Each is absent until it is known. */
export interface PageExtras {
  readonly card?: CardFacts;
  readonly yardstick?: Yardstick;
  readonly habits?: readonly HabitCost[];
  /** Why one of them could not be worked out. */
  readonly problem?: string;
}

/**
 * Works them out behind a page that is already on show. The person's own figures come first, so
 * that the simulation for the yardstick doesn't slow them.
 */
export function usePageExtras(
  sources: StatsSources,
  { group, figures, isGraded }: PlayerPage,
): PageExtras {
  const latest = figures.results.at(-1)?.summary.id;
  const card = useAnswer(latest && group.key, () => cardFor(sources, figures));
  const [studied, setStudied] = useState<string>();
  const subject = isGraded && card.value ? `${latest} ${figures.games} ${figures.name}` : undefined;
  const habits = useAnswer(subject, (_, signal) =>
    habitsOf(sources, figures).finally(() => signal.aborted || setStudied(group.key)),
  );
  const isDue = card.value && !card.value.yardstick && (!isGraded || studied === group.key);
  const measured = useAnswer(isDue ? group.key : undefined, () => yardstickFor(sources, figures));
  const yardstick = card.value?.yardstick ?? measured.value;
  return {
    card: yardstick ?? card.value?.facts,
    yardstick,
    habits: habits.value,
    problem: card.problem ?? habits.problem ?? measured.problem,
  };
}
