import { itemAt } from "../lists.ts";
import { opposite, type Seating, type Sitter, TEAMS, teamOf } from "./seating.ts";
import type { Rotation } from "./setup.ts";
import type { NightTable } from "./state.ts";

/** The tables that the winners and the losers of a table go to, out of so many. All count from 1. */
export function routesFrom(
  table: number,
  tables: number,
  rotation: Rotation,
): { readonly winners: number; readonly losers: number } {
  const up = Math.max(table - 1, 1);
  if (rotation === "ladder") return { winners: up, losers: Math.min(table + 1, tables) };
  if (rotation === "drop") return { winners: up, losers: table === 1 ? tables : table };
  return { winners: table, losers: (table % tables) + 1 };
}

/** Where everyone goes once every table has a winner. Every pair splits. */
export function rotate(tables: readonly NightTable[], rotation: Rotation): Seating {
  // At a single table, three of the four people change seats, so that each of the three pairings
  // has its turn.
  if (tables.length === 1) return [reorder(itemAt(tables, 0).seats, [1, 2, 0, 3])];

  // Partners arrive side by side, which makes them opponents.
  const arrivals = tables.map((): Sitter[] => []);
  for (const [from, { seats, winner }] of tables.entries()) {
    const { winners, losers } = routesFrom(from + 1, tables.length, rotation);
    for (const team of TEAMS) {
      itemAt(arrivals, (team === winner ? winners : losers) - 1).push(...teamOf(seats, team));
    }
  }
  return arrivals.map((seats) => (hasGhostPair(seats) ? reorder(seats, [0, 1, 3, 2]) : seats));
}

function hasGhostPair(seats: readonly Sitter[]): boolean {
  return seats.some((sitter, seat) => sitter === null && seats[opposite(seat)] === null);
}

function reorder(seats: readonly Sitter[], order: readonly number[]): Sitter[] {
  return order.map((seat) => itemAt(seats, seat));
}
