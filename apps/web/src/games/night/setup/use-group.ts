import {
  type Group,
  type Guest,
  guestsOf,
  type NewList,
  type Reading,
  readList,
  withGuests,
} from "@rattlecup/client/games/night";
import type { Setting } from "@rattlecup/client/settings";
import { useEffect, useMemo, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";

/** A group as it is being set up. */
export interface GroupForm {
  readonly group: Group;
  /** The list that is being typed, or was pasted or loaded. A change to a row takes its people in. */
  readonly list: NewList;
  readonly reading: Reading;
  /** How the last list was read, once its people have been taken in. */
  readonly taken?: Reading;
  readonly setList: (list: NewList) => void;
  readonly setGuests: (guests: readonly Guest[]) => void;
  readonly setRules: (group: Group) => void;
}

/** Edits a remembered group. Every usable change is remembered at once, so a reload loses none. */
export function useGroup(setting: Setting<Group>): GroupForm {
  const [rules, setRules] = useState(() => settings.get(setting));
  const [known, setKnown] = useState<readonly Guest[]>(() => guestsOf(rules));
  const [{ list, taken }, setInput] = useState<{ list: NewList; taken?: Reading }>({
    list: { text: "" },
  });
  const reading = useMemo(() => readList(list, known), [list, known]);
  // A list that is undecided is not remembered, or a reload would settle it unasked.
  const settled = reading.open ? known : reading.guests;
  const group = useMemo(() => withGuests(rules, settled), [rules, settled]);
  const [first] = useState(group);
  useEffect(() => {
    if (group !== first) settings.set(setting, group);
  }, [setting, group, first]);
  const setGuests = (next: readonly Guest[]): void => {
    setKnown(next);
    if (reading.listed.length > 0)
      setInput({ list: { text: "", sheet: list.sheet }, taken: reading });
  };
  const setList = (next: NewList): void => setInput({ list: next });
  return { group, list, reading, taken, setList, setGuests, setRules };
}
