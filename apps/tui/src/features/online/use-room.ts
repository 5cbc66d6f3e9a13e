import type { RoomView, Ticket } from "@rattlecup/client/online";
import { RoomClient } from "@rattlecup/client/online";
import { PLAYER_NAME } from "@rattlecup/client/settings";
import type { RoomAddress } from "@rattlecup/protocol";
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { useShell } from "../../ui/shell.ts";

/**
 * Follows a room for as long as the component is shown, and keeps its ticket up to date.
 * With `claimed`, it asks for that seat.
 */
export function useRoom(
  address: RoomAddress,
  ticket?: Ticket,
  claimed?: number,
): [RoomClient, RoomView] {
  const { store, tickets, settings } = useShell();
  const [client] = useState(() => {
    let kept = ticket;
    const remember = (changed: Ticket | undefined): void => {
      if (changed && changed.name !== kept?.name) settings.set(PLAYER_NAME, changed.name);
      if (changed) tickets.save(changed);
      else if (kept) tickets.forget(kept);
      kept = changed;
    };
    const { server, code } = address;
    const deviceKey = ticket ? tickets.deviceKey() : tickets.keyFor(address);
    return new RoomClient({ server, code, ticket, remember, store, deviceKey });
  });
  useLayoutEffect(() => client.connect(), [client]);
  useEffect(() => {
    if (claimed !== undefined) void client.claim(claimed);
  }, [client, claimed]);
  const view = useSyncExternalStore(client.subscribe, client.getView);

  const { room } = view;
  useEffect(() => {
    if (room && ticket) tickets.touch(ticket);
  }, [room, ticket, tickets]);
  return [client, view];
}
