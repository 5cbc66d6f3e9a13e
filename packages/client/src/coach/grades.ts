import type { Advice, Decision, PlayerReview } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { signed } from "./words.ts";

/**
 * The grades of a decision. Each has the points lost that it stays under and, for the last turns of an
 * open game, the percentage points of winning chance.
 */
export const GRADES = [
  { name: "Best", under: 0.05, underChance: 0.05 },
  { name: "Good", under: 1, underChance: 0.5 },
  { name: "Slip", under: 3, underChance: 1.5 },
  { name: "Mistake", under: 8, underChance: 4 },
  { name: "Blunder", under: Number.POSITIVE_INFINITY, underChance: Number.POSITIVE_INFINITY },
] as const;

/** The grade of a move that gave up average for a better chance of winning, or of a personal best. */
export const BOLD = {
  name: "Bold",
  summary: "Gave up average for a better chance to win",
} as const;

/** The name of one of {@link GRADES}, or of {@link BOLD}. */
export type Grade = (typeof GRADES)[number]["name"] | typeof BOLD.name;

/** The orders in which a review lists decisions, with their names. */
export const ORDERS = { cost: "Costliest first", played: "As played" } as const;

/** One of {@link ORDERS}. */
export type Order = keyof typeof ORDERS;

type Graded = Pick<Decision<BoxId>, "lost" | "forGoal" | "toWin">;

/** How good a decision was: by the chance of winning that it gave up if that was at stake, or else by the points. */
export function gradeOf(decision: Graded): Grade {
  const { lost, forGoal, toWin } = decision;
  const isBold = forGoal !== undefined && lost >= GRADES[0].under;
  const grade =
    GRADES.find(({ under, underChance }) =>
      toWin ? chanceLost(decision) < underChance : lost < under,
    )?.name ?? "Blunder";
  return isBold && (!toWin || grade === "Best") ? BOLD.name : grade;
}

/** Whether another move would have been better. */
export function isFault(decision: Graded): boolean {
  return !["Best", BOLD.name].includes(gradeOf(decision));
}

/** The move that a decision is graded against. */
export function rightMove({ toWin, best }: Decision<BoxId>): Advice<BoxId> {
  return toWin?.best ?? best;
}

/** What a decision is graded by: "−3.2" points, "−8.1%" of winning chance, or nothing if it cost nothing. */
export function describeLoss(decision: Graded): string {
  if (!decision.toWin) return decision.lost > 0 ? signed(-decision.lost) : "";
  return isFault(decision) ? `−${Math.max(0.1, chanceLost(decision)).toFixed(1)}%` : "";
}

/** Every decision in an order. By cost, the worst grades come first, then the bold moves, and ties are as played. */
export function decisionsIn(
  order: Order,
  { decisions }: PlayerReview<BoxId>,
): readonly Decision<BoxId>[] {
  if (order === "played") return decisions;
  const places: Grade[] = ["Best", BOLD.name, ...GRADES.slice(1).map(({ name }) => name)];
  const placeOf = (decision: Graded): number => places.indexOf(gradeOf(decision));
  // The grades make a point worth about half a percentage point.
  const costOf = (decision: Graded): number =>
    decision.toWin ? 2 * chanceLost(decision) : decision.lost;
  return decisions.toSorted((a, b) => placeOf(b) - placeOf(a) || costOf(b) - costOf(a));
}

/** How many decisions got each grade, best first. */
export function gradeCounts({ decisions }: PlayerReview<BoxId>): { grade: Grade; count: number }[] {
  const grades = decisions.map(gradeOf);
  return [...GRADES, ...(grades.includes(BOLD.name) ? [BOLD] : [])].map(({ name }) => ({
    grade: name,
    count: grades.filter((grade) => grade === name).length,
  }));
}

/** In percentage points. */
function chanceLost({ toWin }: Graded): number {
  return toWin ? 100 * (toWin.bestChance - toWin.chance) : 0;
}
