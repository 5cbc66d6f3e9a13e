import { itemAt } from "../lists.ts";
import { opposite, type Seating, type Sitter, teamOf } from "./seating.ts";
import type { Rotation } from "./setup.ts";
import type { NightTable } from "./state.ts";

/** Where a team goes from a table. Tables count from 0 here, up to `last`. */
type Route = (from: number, last: number) => number;

const up: Route = (from) => Math.max(from - 1, 0);

const ROUTES: Record<Rotation, { readonly winners: Route; readonly losers: Route }> = {
  ladder: { winners: up, losers: (from, last) => Math.min(from + 1, last) },
  drop: { winners: up, losers: (from, last) => (from === 0 ? last : from) },
  "losers-move": { winners: (from) => from, losers: (from, last) => (from + 1) % (last + 1) },
};

/** Where everyone goes once every table has a winner. Every pair splits. */
export function rotate(tables: readonly NightTable[], rotation: Rotation): Seating {
  const last = tables.length - 1;
  // Three of the four move round, so that the three pairings take turns.
  if (last === 0) return [reorder(itemAt(tables, 0).seats, [1, 2, 0, 3])];

  // Partners arrive side by side, which makes them opponents.
  const arrivals = tables.map((): Sitter[] => []);
  for (const [from, { seats, winner }] of tables.entries()) {
    for (const team of [0, 1] as const) {
      const route = ROUTES[rotation][team === winner ? "winners" : "losers"];
      itemAt(arrivals, route(from, last)).push(...teamOf(seats, team));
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
