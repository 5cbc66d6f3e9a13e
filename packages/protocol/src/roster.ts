import { isSameName } from "@rattlecup/engine";
import * as v from "valibot";
import { nameSchema } from "./events.ts";
import { roomRules } from "./games/kinds.ts";
import { placeOfName } from "./names.ts";
import type { Room } from "./room.ts";

const rosterSchema = v.array(v.object({ name: nameSchema }));

/** Everyone on a room's roster, including those who came late. It is empty if there is no roster. */
export function rosterOf({ kind, game, setup }: Room): string[] {
  if (roomRules(kind).seating === "open") return [];
  // The set-up comes from the server, so its names are safe to show only once the engine has
  // checked them.
  const players = game?.state.players ?? v.parse(v.fallback(rosterSchema, []), setup.players);
  return players.map(({ name }) => name);
}

/** The name on the roster that someone means, however they type it. */
export function nameOnRoster(room: Room, typed: string): string | undefined {
  const roster = rosterOf(room);
  return roster[placeOfName(roster, typed)];
}

/** The names on the roster that no guest's device has taken yet. */
export function freeNames(room: Room): string[] {
  const roster = rosterOf(room);
  const taken = new Set(room.seats.map(({ name }) => placeOfName(roster, name)));
  return roster.filter((_, place) => !taken.has(place));
}

/** Whether someone can join under a name: nobody has it, and it is on the roster if there is one. */
export function isNameFree(room: Room, typed: string): boolean {
  if (roomRules(room.kind).seating === "open")
    return !room.seats.some(({ name }) => isSameName(name, typed));
  const name = nameOnRoster(room, typed);
  return name !== undefined && freeNames(room).includes(name);
}
