import type { Group } from "@rattlecup/client/games/night";
import { parseRoster, type Roster, rosterText } from "@rattlecup/client/games/night";
import { useEffect, useMemo, useState } from "react";
import type { Preference } from "../../storage/preference.ts";

/** A group as it is being set up. */
export interface GroupForm {
  /** Its players are the names that `text` holds. */
  readonly group: Group;
  readonly text: string;
  readonly roster: Roster;
  readonly setText: (text: string) => void;
  readonly setRules: (group: Group) => void;
}

/** Edits a remembered group. Every usable change is remembered at once, so a reload loses none. */
export function useGroup(remembered: Preference<Group>): GroupForm {
  const [rules, setRules] = useState(remembered.get);
  const [text, setText] = useState(() => rosterText(rules.players));
  const roster = useMemo(() => parseRoster(text), [text]);
  const group = useMemo(() => ({ ...rules, players: [...roster.names] }), [rules, roster]);
  useEffect(() => {
    if (group.players.length > 0) remembered.set(group);
  }, [remembered, group]);
  return { group, text, roster, setText, setRules };
}
