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

/** Small enough to change hardly a move, and large enough to show in single precision. */
export const NUDGE = 1 / 128;

/** What a tie for first place is worth, given the number of players in it. */
export const TIES = {
  share: (players: number): number => 1 / players,
  loss: (): number => 0,
  nudgedToLoss: (players: number): number => (1 - NUDGE) / players,
  nudgedToWin: (players: number): number => (1 - NUDGE) / players + NUDGE,
} as const;

/** Beating every rival. */
export function beating(
  rivals: readonly Distribution[],
  ties: keyof typeof TIES = "share",
): Payoff {
  const below = new Float64Array(rivals.length);
  // At each index: the chance that nobody is ahead of a total, and that so many are level with it.
  const level = new Float64Array(rivals.length + 1);
  const shares: number[] = [];
  const most = Math.max(0, ...rivals.map(({ length }) => length));
  for (let total = 0, share = 0; total < most && share < NEARLY_CERTAIN; total++) {
    level.fill(0)[0] = 1;
    for (let rival = 0; rival < rivals.length; rival++) {
      const behind = below[rival] ?? 0;
      const equal = rivals[rival]?.[total] ?? 0;
      for (let count = rival + 1; count > 0; count--)
        level[count] = (level[count] ?? 0) * behind + (level[count - 1] ?? 0) * equal;
      level[0] = (level[0] ?? 0) * behind;
      below[rival] = behind + equal;
    }
    share = level[0] ?? 0;
    for (let count = 1; count < level.length; count++)
      share += (level[count] ?? 0) * TIES[ties](count + 1);
    shares.push(share);
  }
  return { of: (total) => shares[total] ?? 1, certainAt: shares.length };
}
