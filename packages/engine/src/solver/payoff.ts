import { itemAt, sum } from "../lists.ts";

/** What each final total is worth to a player who has a goal, from 0 to 1. It never falls as the total rises. */
export interface Payoff {
  readonly of: (total: number) => number;
  /** From this total on, it is 1. */
  readonly certainAt: number;
}

/** At each index, the chance that a card ends with that total. */
export type Distribution = Float64Array;

/** A chance this close to 1 counts as certain, which keeps a rival's wildest luck out of the sums. */
const NEARLY_CERTAIN = 1 - 1e-8;

/** Reaching a total. */
export function reaching(target: number): Payoff {
  return { of: (total) => Number(total >= target), certainAt: target };
}

/** Beating every rival. A tie between n players gives each of them 1/n. */
export function beating(rivals: readonly Distribution[]): Payoff {
  const below = rivals.map(() => 0);
  const shares: number[] = [];
  const most = Math.max(0, ...rivals.map(({ length }) => length));
  for (let total = 0; total < most && (shares.at(-1) ?? 0) < NEARLY_CERTAIN; total++) {
    // At each index: the chance that nobody is ahead, and that so many are level.
    let level = [1];
    for (const [rival, distribution] of rivals.entries()) {
      const [behind, equal] = [itemAt(below, rival), distribution[total] ?? 0];
      const before = level;
      level = [...before, 0].map(
        (chance, count) => chance * behind + (before[count - 1] ?? 0) * equal,
      );
      below[rival] = behind + equal;
    }
    shares.push(sum(level.map((chance, count) => chance / (count + 1))));
  }
  return { of: (total) => shares[total] ?? 1, certainAt: shares.length };
}
