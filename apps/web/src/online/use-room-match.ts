import type { RoomClient } from "@rattlecup/client/online";
import { RoomMatch } from "@rattlecup/client/online";
import type { Game } from "@rattlecup/engine";
import { useEffect, useMemo } from "react";

/** The running match of a room whose game has started. */
export function useRoomMatch<G extends Game>(client: RoomClient): RoomMatch<G> {
  const match = useMemo(() => new RoomMatch<G>(client), [client]);
  useEffect(() => match.start(), [match]);
  return match;
}
