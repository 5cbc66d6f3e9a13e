import { itemAt } from "../lists.ts";
import type { Category } from "../yahtzee/categories.ts";
import type { Scoring } from "../yahtzee/scoring.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Placing } from "./model.ts";

/** One way for a turn to end. Its `value` is the points still to come, or else the chance of a goal. */
export interface Ending extends Placing {
  readonly chance: number;
  readonly value: number;
}

/** Ending a turn with at least so many points in a box, or else with an extra Yahtzee. */
export interface Result<Box extends BoxId = Category> {
  /** For an extra Yahtzee, this is only the box where it most often goes. */
  readonly category: Box;
  readonly points: number;
  /** In the upper section: the dice of that face that those points take. */
  readonly count?: number;
  /** Whether it is any five alike that earn the extra bonus, wherever they go. */
  readonly isExtra?: boolean;
}

/** A result that a keep plays for. */
export interface Aim<Box extends BoxId = Category> extends Result<Box> {
  /** The chance that this turn ends with it. */
  readonly chance: number;
}

/** Values that differ by less than this are equal. The kernel's are single precision. */
export const SAME_VALUE = 1e-6;

/** The key of the extra Yahtzees among groups of endings. Every other key is the index of a box. */
const EXTRA = -1;

/** Endings sorted by their box, with the extra Yahtzees apart. */
export function grouped(endings: readonly Ending[]): Map<number, Ending[]> {
  const groups = new Map<number, Ending[]>();
  for (const ending of endings) {
    const key = ending.bonus > 0 ? EXTRA : ending.box;
    const group = groups.get(key);
    if (group) group.push(ending);
    else groups.set(key, [ending]);
  }
  return groups;
}

/** The most modest result that covers all the endings of one group. */
export function resultOf(group: readonly Ending[], scoring: Scoring): Result<BoxId> {
  const likeliest = group.reduce((best, one) => (one.chance > best.chance ? one : best));
  const box = itemAt(scoring.boxes, likeliest.box);
  if (likeliest.bonus > 0) return { category: box.id, points: likeliest.points, isExtra: true };
  const points = Math.min(...group.map((ending) => ending.points));
  return { category: box.id, points, ...("face" in box && { count: points / box.face }) };
}

/** The chance that a turn ends with a result. */
export function chanceOfResult(
  endings: readonly Ending[],
  result: Result<BoxId>,
  scoring: Scoring,
): number {
  const isIt = ({ box, points, bonus }: Ending): boolean =>
    result.isExtra
      ? bonus > 0
      : scoring.boxes[box]?.id === result.category && points >= result.points;
  return chanceOf(endings.filter(isIt));
}

/** The chance that the turn ends in one of these ways. */
export function chanceOf(endings: readonly { readonly chance: number }[]): number {
  return Math.min(
    1,
    endings.reduce((all, { chance }) => all + chance, 0),
  );
}

/** How much these endings add to a move's value, counted from some level. */
export function gainOver(endings: readonly Ending[], level: number): number {
  return endings.reduce((all, { chance, value }) => all + chance * (value - level), 0);
}

/**
 * What a keep plays for: the results that are worth more than the keep itself. The first is the one
 * that adds most, beside what the turn is worth when it misses them all. If no result that scores is
 * worth more than the keep, they are all listed, likeliest first.
 */
export function aimsAmong(endings: readonly Ending[], scoring: Scoring): Aim<BoxId>[] {
  const mean = gainOver(endings, 0);
  const scored = endings.filter(({ points, bonus }) => points + bonus > 0);
  const better = scored.filter(({ value }) => value > mean * (1 + SAME_VALUE));
  const worse = endings.filter(({ value }) => value < mean);
  const afterMiss = gainOver(worse, 0) / chanceOf(worse);
  const weightOf = (group: Ending[]): number =>
    better.length > 0 ? gainOver(group, afterMiss) : chanceOf(group);
  return [...grouped(better.length > 0 ? better : scored).values()]
    .sort((a, b) => weightOf(b) - weightOf(a))
    .map((group) => resultOf(group, scoring))
    .map((result) => ({ ...result, chance: chanceOfResult(endings, result, scoring) }));
}
