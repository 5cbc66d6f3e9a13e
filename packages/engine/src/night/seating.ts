import { frozen } from "../frozen.ts";
import { itemAt, range } from "../lists.ts";
import { TABLE_SIZE } from "./setup.ts";

/** Who has a seat: a player's number, or `null` for a ghost. */
export type Sitter = number | null;

/** The sitters of each table in playing order, head table first. */
export type Seating = readonly (readonly Sitter[])[];

/** Partners sit opposite: team 0 has seats 0 and 2, and team 1 has seats 1 and 3. */
export const TEAMS = frozen([0, 1]);

/** One of {@link TEAMS}. */
export type Team = (typeof TEAMS)[number];

/** The team that a seat belongs to. */
export function teamAt(seat: number): Team {
  return seat % 2 === 0 ? 0 : 1;
}

/** The two partners of a team. */
export function teamOf(seats: readonly Sitter[], team: Team): Sitter[] {
  return seats.filter((_, seat) => teamAt(seat) === team);
}

/** The seat across the table. It also works when the room's seats are numbered straight through. */
export function opposite(seat: number): number {
  return seat ^ 2;
}

/** Whether two tables both exist, and have the same people in the same seats. */
export function isSameTable(one?: readonly Sitter[], other?: readonly Sitter[]): boolean {
  if (!one || !other) return false;
  for (let seat = 0; seat < TABLE_SIZE; seat++) if (one[seat] !== other[seat]) return false;
  return true;
}

/** How many tables a number of people need. */
export function tablesFor(people: number): number {
  return Math.ceil(people / TABLE_SIZE);
}

/** Seats people in the order of their lots, with the ghosts spread upward from the last table. */
export function drawSeating(people: readonly number[], lots: readonly number[]): Seating {
  const queue = range(people.length)
    .sort((a, b) => itemAt(lots, a) - itemAt(lots, b))
    .map((index) => itemAt(people, index));
  const tables = tablesFor(people.length);
  return range(tables).map((table) => {
    const taken = queue.splice(0, Math.ceil(queue.length / (tables - table)));
    return range(TABLE_SIZE).map((seat) => taken[seat] ?? null);
  });
}

/**
 * Fits a seating to the people who are there. It moves people only where that is needed to keep the
 * ghosts apart.
 */
export function fitSeating(seating: Seating, people: readonly number[]): Seating {
  const waiting = new Set(people);
  const room = range(tablesFor(people.length) * TABLE_SIZE).map((seat) => {
    const sitter = seating[Math.floor(seat / TABLE_SIZE)]?.[seat % TABLE_SIZE] ?? null;
    return sitter !== null && waiting.delete(sitter) ? sitter : null;
  });
  const standing = [...waiting];
  for (const seat of room.keys()) {
    if (room[seat] === null && room[opposite(seat)] === null) {
      room[seat] = standing.shift() ?? takeSparePartner(room, seat);
    }
  }
  for (const player of standing) room[room.indexOf(null)] = player;
  return range(room.length / TABLE_SIZE).map((table) =>
    room.slice(table * TABLE_SIZE, (table + 1) * TABLE_SIZE),
  );
}

/** Takes someone out of a team of two people: at this seat's table, or else the lowest one. */
function takeSparePartner(room: Sitter[], near: number): Sitter {
  const spare = range(room.length).filter(
    (seat) => room[seat] !== null && room[opposite(seat)] !== null,
  );
  const tableAt = (seat: number): number => Math.floor(seat / TABLE_SIZE);
  const seat =
    spare.findLast((seat) => tableAt(seat) === tableAt(near)) ?? itemAt(spare, spare.length - 1);
  return itemAt(room.splice(seat, 1, null), 0);
}
