import { isDeepStrictEqual } from "node:util";
import { type Guest, guestsOf, type NightPlan } from "@rattlecup/client/games/night";
import { isSameName } from "@rattlecup/engine";

/** A set-up as it is on the screen. Its lists may hold names that can't be stored yet. */
export interface Draft {
  readonly rules: NightPlan;
  readonly lists: Readonly<Record<NightPlan["way"], readonly Guest[]>>;
}

/**
 * A draft with what another device or window has stored since it was `seen`. If a list was changed
 * on both sides, the other's new people are added unticked.
 */
export function withArrivals(draft: Draft, seen: NightPlan, stored: NightPlan): Draft {
  let { rules, lists } = draft;
  for (const way of ["host", "play"] as const) {
    const [before, now] = [seen[way], stored[way]];
    if (isDeepStrictEqual(before, now)) continue;
    const fields = Object.keys({ ...before, ...now }) as (keyof typeof now)[];
    const changed = fields.filter((field) => !isDeepStrictEqual(before[field], now[field]));
    const changes = Object.fromEntries(changed.map((field) => [field, now[field]]));
    const known = [...lists[way], ...guestsOf(before)];
    const newcomers = guestsOf(now)
      .filter((guest) => !known.some(({ name }) => isSameName(name, guest.name)))
      .map(({ name }) => ({ name, isHere: false }));
    const isUntouched = ticksOf(lists[way]) === ticksOf(guestsOf(before));
    rules = { ...rules, [way]: { ...rules[way], ...changes } };
    lists = { ...lists, [way]: isUntouched ? guestsOf(now) : [...lists[way], ...newcomers] };
  }
  return { rules, lists };
}

function ticksOf(guests: readonly Guest[]): string {
  return JSON.stringify(guests.map(({ name, isHere }) => [name, isHere]).sort());
}
