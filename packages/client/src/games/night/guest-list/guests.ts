import { isSameName, parseName } from "@rattlecup/engine";
import { MAX_NIGHT_PLAYERS } from "@rattlecup/engine/night";
import { quoted } from "../../../text/printable.ts";
import { messageOf } from "../../../text/words.ts";

/** The most people on a set-up's list, ticked or not. */
export const MAX_GUESTS = 500;

const EMAIL = /\S@[\w-]+\.\w/;

/** A row of the set-up's list. */
export interface Guest {
  readonly name: string;
  /** Whether it is ticked. */
  readonly isHere: boolean;
  /** Its answer, or what else the host should know. */
  readonly note?: string;
  /** Where it was in the list that was read. */
  readonly line?: number;
  /** Whether it was taken for a title or the like. It is not remembered unless it is ticked. */
  readonly isNobody?: boolean;
  /** Whether someone on the list brings this person, who is only offered a seat. */
  readonly isPlusOne?: boolean;
}

/** The names that are ticked. */
export function namesHere(guests: readonly Guest[]): string[] {
  return guests.flatMap(({ name, isHere }) => (isHere ? name.trim() : []));
}

/** Unticks everyone or, if nobody is ticked, ticks all the people. */
export function toggleAll(guests: readonly Guest[]): Guest[] {
  const isAnyHere = guests.some(({ isHere }) => isHere);
  return guests.map((guest) => ({ ...guest, isHere: !isAnyHere && !guest.isNobody }));
}

/** What is wrong with each row, if it is ticked and can't be seated as it is. */
export function faultsOf(guests: readonly Guest[]): (string | undefined)[] {
  // A list that is longer than a night takes is refused for that, so only its start is compared.
  const compared = guests.filter(({ isHere }) => isHere).slice(0, MAX_NIGHT_PLAYERS + 1);
  return guests.map((guest) => {
    if (!guest.isHere) return undefined;
    const fault = faultInName(guest.name);
    if (fault || !compared.includes(guest)) return fault;
    const [first, second] = compared.filter(({ name }) => isSameName(name, guest.name));
    if (!first || !second) return undefined;
    return `More than one person is called ${quoted(first.name)}: add an initial to tell them apart.`;
  });
}

/** The first thing that is wrong with the ticked rows, with its line if it came from a list. */
export function problemAmong(guests: readonly Guest[]): string | undefined {
  const faults = faultsOf(guests);
  const place = faults.findIndex(Boolean);
  const line = guests[place]?.line;
  return line === undefined ? faults[place] : `Line ${line}: ${faults[place]}`;
}

/** Says why some text can't be taken for a name. */
export function faultInName(name: string): string | undefined {
  try {
    parseName(name);
  } catch (error) {
    return messageOf(error);
  }
  return EMAIL.test(name) ? `${quoted(name)} is an e-mail address, and not a name.` : undefined;
}

/**
 * A list that has just been read, and then the known people who are not on it. If it is the whole of
 * tonight's list, they are unticked.
 */
export function withList(
  known: readonly Guest[],
  read: readonly Guest[],
  isWhole: boolean,
): Guest[] {
  const others = known.filter(
    ({ name, isNobody, isHere, isPlusOne }) =>
      (isHere || !isNobody || (isPlusOne && !isWhole)) &&
      !read.some((guest) => isSameName(guest.name, name)),
  );
  const untick = (guest: Guest): Guest =>
    guest.isHere ? { name: guest.name, isHere: false, note: "Not on the new list" } : guest;
  return isWhole ? [...read, ...others.map(untick)].slice(0, MAX_GUESTS) : [...others, ...read];
}
