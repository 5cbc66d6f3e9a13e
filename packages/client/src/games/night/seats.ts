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

/** A table, and its number from 1. */
export interface NumberedTable {
  readonly table: NightTable;
  readonly number: number;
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

/** The people in a night, without its computer players. */
export function peopleOf(state: NightState): number[] {
  return state.present.filter((player) => isPerson(state, player));
}

/** The tables of the present round, each with its number. */
export function numberedTables(state: NightState): NumberedTable[] {
  return tablesOf(state).map((table, index) => ({ table, number: index + 1 }));
}

/** The watched table whose dice to show large: where a person just rolled, or the latest to roll. */
export function featuredTable(state: NightState): NumberedTable | undefined {
  const latestFirst = numberedTables(state)
    .filter(({ table }) => isWatched(state, table))
    .sort((a, b) => b.table.rolls - a.table.rolls || b.number - a.number);
  const step = latestFirst[0]?.table.rolls ?? 0;
  const isPersonsRoll = ({ table: { rolls, lastRoll } }: NumberedTable): boolean =>
    rolls >= step - 1 && isPerson(state, lastRoll?.player ?? null);
  return latestFirst.find(isPersonsRoll) ?? latestFirst[0];
}
