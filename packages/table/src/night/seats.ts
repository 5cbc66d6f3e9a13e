import {
  type NightState,
  type NightTable,
  type Seating,
  type Sitter,
  tablesOf,
  teamAt,
  teamOf,
} from "@rattlecup/engine/night";

/** Where one player sits. */
export interface Place {
  /** From 1, the head table. */
  readonly table: number;
  readonly partner: Sitter;
}

/** Who sits where in the present round. */
export function seatingOf(state: NightState): Seating {
  return tablesOf(state).map(({ seats }) => seats);
}

/** A player's table and partner, if they have a seat. */
export function placeOf(seating: Seating, player: number): Place | undefined {
  const seats = seating.find((seats) => seats.includes(player));
  if (!seats) return undefined;
  const team = teamOf(seats, teamAt(seats.indexOf(player)));
  const partner = team.find((sitter) => sitter !== player) ?? null;
  return { table: seating.indexOf(seats) + 1, partner };
}

/** Whether a seat has a person in it, rather than a computer player or a ghost. */
export function isPerson({ players }: NightState, sitter: Sitter): sitter is number {
  return sitter !== null && players[sitter]?.bot === undefined;
}

/** Whether a table has a person at it, and so is worth watching roll by roll. */
export function isWatched(state: NightState, { seats }: NightTable): boolean {
  return seats.some((sitter) => isPerson(state, sitter));
}
