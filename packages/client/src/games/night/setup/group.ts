import { isSameName } from "@rattlecup/engine";
import {
  HOUSE_RULES,
  type HouseRule,
  MAX_NIGHT_PLAYERS,
  MAX_SETS,
  type NightSetup,
  PRIZE_KINDS,
  ROTATIONS,
} from "@rattlecup/engine/night";
import * as v from "valibot";
import { printable } from "../../../text/printable.ts";
import { faultInName, type Guest, MAX_GUESTS, namesHere } from "../guest-list/guests.ts";

/** A name that a night would refuse is kept, for the set-up to point out. */
const nameSchema = v.pipe(v.string(), v.transform(printable));

/** The people and rules that a device remembers for next time. */
export const groupSchema = v.object({
  version: v.literal(1),
  /** Those who were ticked last time. */
  players: v.array(nameSchema),
  /** Everyone else whom the group knows: regulars who were away, substitutes and latecomers. */
  others: v.optional(v.pipe(v.array(nameSchema), v.maxLength(MAX_GUESTS))),
  sets: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SETS)),
  rotation: v.picklist(ROTATIONS),
  houseRules: v.array(v.picklist(HOUSE_RULES)),
  /** What the group last played for, to offer again. */
  stakes: v.optional(
    v.object({
      stake: v.number(),
      shares: v.record(v.picklist(PRIZE_KINDS), v.number()),
      amounts: v.optional(v.record(v.picklist(PRIZE_KINDS), v.number())),
      supplies: v.optional(v.number()),
      onePrizeEach: v.optional(v.boolean()),
    }),
  ),
});

/** A remembered group. */
export type Group = v.InferOutput<typeof groupSchema>;

/** What a device starts with. */
export const NEW_GROUP: Group = {
  version: 1,
  players: [],
  sets: MAX_SETS,
  rotation: ROTATIONS[0],
  houseRules: [],
};

/** The set-up for hosting a group's night with real dice. */
export function hostedSetup({ players, sets, rotation, houseRules }: Group): NightSetup {
  return { players, sets, rotation, houseRules, realDice: true };
}

/** A group's house rules, with one of them switched on or off. */
export function toggleHouseRule({ houseRules }: Group, rule: HouseRule): HouseRule[] {
  return HOUSE_RULES.filter((each) => houseRules.includes(each) !== (each === rule));
}

/** Everyone in a group, ticked as they were last time. */
export function guestsOf({ players, others = [] }: Group): Guest[] {
  return [
    ...players.map((name) => ({ name, isHere: true })),
    ...others.map((name) => ({ name, isHere: false })),
  ];
}

/** The group with these people. What is no name is forgotten. */
export function withGuests(group: Group, guests: readonly Guest[]): Group {
  const named = guests.filter(({ name }) => !faultInName(name));
  const here = namesHere(named);
  const away = named.flatMap(({ name, isHere, isNobody }) =>
    isHere || isNobody ? [] : name.trim(),
  );
  const others = [...new Set([...here.slice(MAX_NIGHT_PLAYERS), ...away])].slice(0, MAX_GUESTS);
  return {
    ...group,
    players: here.slice(0, MAX_NIGHT_PLAYERS),
    others: others.length > 0 ? others : undefined,
  };
}

/** The group once its night's players have changed: it takes up new names, and gains the latecomers. */
export function updateGroupNames(
  group: Group,
  before: readonly string[],
  now: readonly string[],
): Group {
  let guests = guestsOf(group);
  for (const [player, name] of now.entries()) {
    const old = before[player];
    if (name === old) continue;
    const wasHere = guests.find((guest) => guest.name === old)?.isHere;
    const known = guests.find((guest) => guest.name !== old && isSameName(guest.name, name));
    if (old === undefined) guests = known ? guests : [...guests, { name, isHere: false }];
    else if (wasHere !== undefined) {
      guests = guests
        .filter((guest) => guest !== known)
        .map((guest) => (guest.name === old ? { name, isHere: wasHere } : guest));
    }
  }
  return withGuests(group, guests);
}

/** The group once people have been added to tonight's list, or taken off it. It forgets nobody. */
export function withRoster(group: Group, before: readonly string[], now: readonly string[]): Group {
  const added = now.filter((name) => !before.includes(name));
  const removed = before.filter((name) => !now.includes(name));
  const changed = [...added, ...removed];
  return withGuests(group, [
    ...guestsOf(group).filter((guest) => !changed.some((name) => isSameName(name, guest.name))),
    ...changed.map((name) => ({ name, isHere: added.includes(name) })),
  ]);
}

/** A group that also knows another's people, unticked, and has its prizes if it had none. */
export function withPeopleOf(group: Group, other: Group): Group {
  const own = guestsOf(group);
  const more = guestsOf(other)
    .filter((guest) => !own.some(({ name }) => isSameName(name, guest.name)))
    .map(({ name }) => ({ name, isHere: false }));
  return withGuests({ ...group, stakes: group.stakes ?? other.stakes }, [...own, ...more]);
}
