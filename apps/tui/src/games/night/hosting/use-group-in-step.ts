import { updateGroupNames } from "@rattlecup/client/games/night";
import type { NightGame } from "@rattlecup/engine/night";
import { useEffect, useRef } from "react";
import { useShell } from "../../../ui/shell.ts";
import { changeHostedGroup } from "../setup/plan.ts";

/** Carries a night's corrected names and latecomers over to its host's remembered group. */
export function useGroupInStep({ header, state, isOver }: NightGame, isHost: boolean): void {
  const { settings } = useShell();
  const { players } = state;
  // A night from long ago must not bring back people whom the group has dropped since.
  const seen = useRef(isOver ? players : header.config.players);
  useEffect(() => {
    const [before = [], now = []] = [seen.current, players].map((all) =>
      all.map(({ name }) => name),
    );
    seen.current = players;
    if (isHost && before.join("\n") !== now.join("\n"))
      changeHostedGroup(settings, (group) => updateGroupNames(group, before, now));
  }, [players, isHost, settings]);
}
