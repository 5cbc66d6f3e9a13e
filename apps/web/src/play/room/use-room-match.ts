import type { RoomClient, RoomMatchOptions } from "@rattlecup/client/online";
import { RoomMatch } from "@rattlecup/client/online";
import { rememberAutoRoll, wasOnAutoRoll } from "@rattlecup/client/settings";
import type { Game } from "@rattlecup/engine";
import { useEffect, useMemo } from "react";
import { settings } from "../../platform/storage/settings.ts";

/** The running match of a room whose game has started. */
export function useRoomMatch<G extends Game>(
  client: RoomClient,
  describeRejections?: RoomMatchOptions<G>["describeRejections"],
): RoomMatch<G> {
  const { code } = client.address;
  const match = useMemo(
    () => new RoomMatch<G>(client, { autoRoll: wasOnAutoRoll(settings, code), describeRejections }),
    [client, code, describeRejections],
  );
  const rematch = client.getView().room?.rematch;
  useEffect(() => match.start(), [match]);
  useEffect(() => rememberAutoRoll(settings, match, rematch ?? code), [match, rematch, code]);
  return match;
}
