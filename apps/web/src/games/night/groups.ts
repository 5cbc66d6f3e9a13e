import {
  type Group,
  groupSchema,
  NEW_GROUP,
  updateGroupNames,
} from "@rattlecup/client/games/night";
import type { Player } from "@rattlecup/engine";
import { useEffect, useRef } from "react";
import { type Preference, preference } from "../../platform/storage/preference.ts";

/** The group that this browser hosts. */
export const hostedGroup: Preference<Group> = preference("night-group", groupSchema, NEW_GROUP);

/** Carries corrected names and latecomers over to the remembered group, from the `first` names on. */
export function useGroupInStep(first: readonly Player[], players: readonly Player[]): void {
  const seen = useRef(first);
  useEffect(() => {
    const [before = [], now = []] = [seen.current, players].map((all) =>
      all.map(({ name }) => name),
    );
    seen.current = players;
    if (before.join("\n") !== now.join("\n"))
      hostedGroup.set(updateGroupNames(hostedGroup.get(), before, now));
  }, [players]);
}
