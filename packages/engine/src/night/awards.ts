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

/** The five awards as they stand. Those who left early can win, and ghosts can't. */
export function awardsOf({ sheets, dieHolder }: NightState): Award[] {
  const mostOfEach = COLUMNS.map((kind) => {
    const count = Math.max(...sheets.map((sheet) => sheet[kind]));
    const players = [...sheets.keys()].filter((player) => sheets[player]?.[kind] === count);
    return { kind, players: count > 0 ? players : [], count };
  });
  const holders = dieHolder === undefined ? [] : [dieHolder];
  return [...mostOfEach, { kind: "travellingDie", players: holders }];
}
