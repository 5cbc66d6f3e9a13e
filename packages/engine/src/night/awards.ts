import { teamAt } from "./seating.ts";
import type { NightSheet, NightState } from "./state.ts";

/** One prize. */
export interface Award {
  /**
   * What an award goes by: the highest count in one column of the score sheets, or holding the
   * travelling die.
   */
  readonly kind: keyof NightSheet | "travellingDie";
  /** Ties share, and nobody wins with a count of 0. */
  readonly players: readonly number[];
  /** The winning count. The die has none. */
  readonly count?: number;
}

const COLUMNS = ["buncos", "wins", "miniBuncos", "losses"] as const;

/** The five awards as they stand. Those who left early can win, and ghosts and no-shows can't. */
export function awardsOf({ sheets, dieHolder, noShows = [] }: NightState): Award[] {
  const mostOfEach = COLUMNS.map((kind) => ({
    kind,
    ...leadersOf(
      sheets.map((sheet) => sheet[kind]),
      noShows,
    ),
  }));
  const holders = dieHolder === undefined ? [] : [dieHolder];
  return [...mostOfEach, { kind: "travellingDie", players: holders }];
}

/** The highest of the players' counts, with some players left out, and who has it unless it is 0. */
export function leadersOf(
  all: readonly (number | undefined)[],
  leftOut: readonly number[],
): { players: number[]; count: number } {
  const counts = all.map((count = 0, player) => (leftOut.includes(player) ? 0 : count));
  const count = Math.max(...counts);
  return { players: [...counts.keys()].filter((one) => count > 0 && counts[one] === count), count };
}

/**
 * Each player's points: the scores of their teams at the tables that have finished. Someone who
 * played a round without scores has no total.
 */
export function pointsOf({ players, rounds }: NightState): (number | undefined)[] {
  const points: (number | undefined)[] = players.map(() => 0);
  for (const { seats, scores, winner } of rounds.flatMap(({ tables }) => tables)) {
    for (const [seat, sitter] of seats.entries()) {
      if (sitter === null || winner === undefined) continue;
      const before = points[sitter];
      points[sitter] = scores && before !== undefined ? before + scores[teamAt(seat)] : undefined;
    }
  }
  return points;
}
