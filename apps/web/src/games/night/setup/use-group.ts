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
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { watchSettings } from "../../../platform/storage/changes.ts";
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

/**
 * Edits a remembered group. Every usable change is remembered at once, so a reload loses none. A
 * group that comes from elsewhere takes the form's place, and is never written over unseen.
 */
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
  const seen = useRef(rules);
  const isEdited = useRef(false);
  const takeArrival = useEffectEvent((): boolean => {
    const stored = settings.get(setting);
    if (JSON.stringify(stored) === JSON.stringify(seen.current)) return false;
    seen.current = stored;
    isEdited.current = false;
    setRules(stored);
    setKnown(guestsOf(stored));
    return true;
  });
  useEffect(() => watchSettings(() => takeArrival()), []);
  useEffect(() => {
    if (!isEdited.current) return;
    // The list that is being typed is still in its field, and is added to what has arrived.
    if (takeArrival()) isEdited.current = true;
    else {
      settings.set(setting, group);
      seen.current = settings.get(setting);
    }
  }, [setting, group]);
  const editing =
    <Value>(change: (value: Value) => void) =>
    (value: Value): void => {
      isEdited.current = true;
      change(value);
    };
  const setGuests = (next: readonly Guest[]): void => {
    setKnown(next);
    if (reading.listed.length > 0)
      setInput({ list: { text: "", sheet: list.sheet }, taken: reading });
  };
  const setList = (next: NewList): void => setInput({ list: next });
  return {
    group,
    list,
    reading,
    taken,
    setList: editing(setList),
    setGuests: editing(setGuests),
    setRules: editing<Group>(setRules),
  };
}
