import {
  type Group,
  type Guest,
  guestsOf,
  parseRoster,
  type Roster,
  withGuests,
  withList,
} from "@rattlecup/client/games/night";
import type { Setting } from "@rattlecup/client/settings";
import { useEffect, useMemo, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";

/** A list that is being typed, or has been pasted or loaded. */
export interface TypedList {
  readonly text: string;
  readonly column?: string;
  /** Whether it is everyone who is coming, rather than some more. */
  readonly isWhole?: boolean;
  /** Whether its people have become known people, as they do when a row is changed. */
  readonly isTaken?: boolean;
}

/** A group as it is being set up. */
export interface GroupForm {
  readonly group: Group;
  readonly list: TypedList;
  /** What `list` says. */
  readonly roster: Roster;
  /** The known people, together with those on `list`. */
  readonly guests: readonly Guest[];
  readonly setList: (list: TypedList) => void;
  readonly setGuests: (guests: readonly Guest[]) => void;
  readonly setRules: (group: Group) => void;
}

/** Edits a remembered group. Every usable change is remembered at once, so a reload loses none. */
export function useGroup(setting: Setting<Group>): GroupForm {
  const [rules, setRules] = useState(() => settings.get(setting));
  const [known, setKnown] = useState<readonly Guest[]>(() => guestsOf(rules));
  const [list, setList] = useState<TypedList>({ text: "" });
  const roster = useMemo(() => parseRoster(list.text, list.column), [list]);
  const isWhole = list.isWhole === true && roster.guests.length > 0;
  const guests = useMemo(
    () => (list.isTaken ? known : withList(known, roster.guests, isWhole)),
    [known, list, roster, isWhole],
  );
  const group = useMemo(() => withGuests(rules, guests), [rules, guests]);
  const [first] = useState(group);
  useEffect(() => {
    if (group !== first) settings.set(setting, group);
  }, [setting, group, first]);
  const setGuests = (next: readonly Guest[]): void => {
    setKnown(next);
    if (!list.isTaken && roster.guests.length > 0) setList({ ...list, isTaken: true });
  };
  return { group, list, roster, guests, setList, setGuests, setRules };
}
