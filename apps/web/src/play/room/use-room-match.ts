import type { RoomClient } from "@rattlecup/client/online";
import { RoomMatch } from "@rattlecup/client/online";
import type { Game } from "@rattlecup/engine";
import { useEffect, useMemo } from "react";
import { isAutoRolling, rememberAutoRoll } from "../auto-roll.ts";

/** The running match of a room whose game has started. */
export function useRoomMatch<G extends Game>(client: RoomClient): RoomMatch<G> {
  const { code } = client.address;
  const match = useMemo(
    () => new RoomMatch<G>(client, { autoRoll: isAutoRolling(code) }),
    [client, code],
  );
  const rematch = client.getView().room?.rematch;
  useEffect(() => match.start(), [match]);
  useEffect(() => rememberAutoRoll(match, rematch ?? code), [match, rematch, code]);
  return match;
}
