import type { Player } from "@rattlecup/engine";
import type { NightGame } from "@rattlecup/engine/night";
import { useEffect, useRef } from "react";
import { updateGroupNames } from "../games/night/setup/group.ts";
import { HOSTED_GROUP } from "../settings/night.ts";
import type { Settings } from "../settings/settings.ts";

/**
 * Carries corrected names and latecomers over to the group that a host's device remembers. Given
 * the night, it also catches up with the changes since its start.
 */
export function useGroupSync(
  settings: Settings,
  players: readonly Player[],
  { night, isHost = true }: { night?: NightGame; isHost?: boolean } = {},
): void {
  // A night from long ago must not bring back people whom the group has dropped since.
  const seen = useRef(night && !night.isOver ? night.header.config.players : players);
  useEffect(() => {
    const before = seen.current.map(({ name }) => name);
    const now = players.map(({ name }) => name);
    seen.current = players;
    if (isHost && before.join("\n") !== now.join("\n")) {
      settings.update(HOSTED_GROUP, (group) => updateGroupNames(group, before, now));
    }
  }, [settings, players, isHost]);
}
