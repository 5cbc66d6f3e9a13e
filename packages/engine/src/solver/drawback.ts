import type { Category } from "../yahtzee/categories.ts";
import type { Scoring } from "../yahtzee/scoring.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import {
  chanceOf,
  chanceOfResult,
  type Ending,
  gainOver,
  grouped,
  type Result,
  resultOf,
  SAME_VALUE,
} from "./endings.ts";

/** What does most to make a move worse than the best one. */
export type Drawback<Box extends BoxId = Category> =
  /** It ends with a good result less often than the best move does. */
  | {
      readonly type: "misses";
      readonly result: Result<Box>;
      readonly chance: number;
      readonly bestChance: number;
    }
  /** It ends with at most these points in a box, which is a poor result, more often than the best move does. */
  | {
      readonly type: "settles";
      readonly category: Box;
      readonly points: number;
      readonly chance: number;
      readonly bestChance: number;
    }
  /** The best move fills a box, and this keep has this chance of ending the turn worse off than that. */
  | { readonly type: "risks"; readonly chance: number };

type Comparison = Extract<Drawback<BoxId>, { readonly bestChance: number }>;

/** Chances that differ by less than this are equal, apart from rounding. */
const SAME_CHANCE = 1e-9;

/**
 * Compares how the turn ends after a move and after the best move, when that is a keep. The gap between
 * their values is the sum of two parts for each box: good endings that the move has fewer of, and poor
 * ones that it has more of. The largest part is the drawback.
 */
export function drawbackAgainstKeep(
  own: readonly Ending[],
  best: readonly Ending[],
  scoring: Scoring,
): Drawback<BoxId> | undefined {
  const level = gainOver(best, 0);
  const good = (endings: readonly Ending[]): Map<number, Ending[]> =>
    grouped(endings.filter(({ value, points, bonus }) => value > level && points + bonus > 0));
  const poor = (endings: readonly Ending[]): Map<number, Ending[]> =>
    grouped(endings.filter(({ value, bonus }) => value < level && bonus === 0));
  const [ownGood, bestPoor] = [good(own), poor(best)];
  const parts = [
    ...[...good(best)].map(([key, group]) => ({
      size: gainOver(group, level) - gainOver(ownGood.get(key) ?? [], level),
      comparisons: () => group.map((ending) => misses(ending, own, best, scoring)),
    })),
    // A move that fills a box has one ending, and what it gives up says more than that.
    ...[...poor(own.length > 1 ? own : [])].map(([key, group]) => ({
      size: gainOver(bestPoor.get(key) ?? [], level) - gainOver(group, level),
      comparisons: () => group.map((ending) => settles(ending, own, best, scoring)),
    })),
  ];
  for (const { comparisons } of parts.sort((a, b) => b.size - a.size)) {
    const clearest = comparisons().reduce((most, one) => (gapOf(one) > gapOf(most) ? one : most));
    if (gapOf(clearest) > SAME_CHANCE) return clearest;
  }
  return undefined;
}

/** Compares how the turn ends after a keep with the value of the best move, when that fills a box. */
export function drawbackAgainstBox(own: readonly Ending[], value: number): Drawback<BoxId> {
  return {
    type: "risks",
    chance: chanceOf(own.filter((ending) => ending.value < value * (1 - SAME_VALUE))),
  };
}

function misses(
  ending: Ending,
  own: readonly Ending[],
  best: readonly Ending[],
  scoring: Scoring,
): Comparison {
  const result = resultOf([ending], scoring);
  const [chance = 0, bestChance = 0] = [own, best].map((all) =>
    chanceOfResult(all, result, scoring),
  );
  return { type: "misses", result, chance, bestChance };
}

function settles(
  ending: Ending,
  own: readonly Ending[],
  best: readonly Ending[],
  scoring: Scoring,
): Comparison {
  const { category, points } = resultOf([ending], scoring);
  const isAsPoor = (one: Ending): boolean =>
    one.box === ending.box && one.points + one.bonus <= points;
  const [chance = 0, bestChance = 0] = [own, best].map((all) => chanceOf(all.filter(isAsPoor)));
  return { type: "settles", category, points, chance, bestChance };
}

/** By how much a comparison is in the best move's favour. */
function gapOf({ type, chance, bestChance }: Comparison): number {
  return type === "misses" ? bestChance - chance : chance - bestChance;
}
