import type { RoomView, Ticket } from "@rattlecup/client/online";
import { RoomClient } from "@rattlecup/client/online";
import type { RoomAddress } from "@rattlecup/protocol";
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { useShell } from "../app/context.ts";
import { rememberName } from "./name.tsx";

/** Follows a room for as long as the component is shown, and keeps its ticket up to date. */
export function useRoom(address: RoomAddress, ticket?: Ticket): [RoomClient, RoomView] {
  const { store, tickets, settings } = useShell();
  const [client] = useState(() => {
    const remember = (changed: Ticket | undefined): void => {
      if (changed && changed.name !== ticket?.name) rememberName(settings, changed.name);
      if (changed) tickets.save(changed);
      else if (ticket) tickets.forget(ticket);
    };
    return new RoomClient({ server: address.server, code: address.code, ticket, remember, store });
  });
  useLayoutEffect(() => client.connect(), [client]);
  const view = useSyncExternalStore(client.subscribe, client.getView);

  const { room } = view;
  useEffect(() => {
    if (room && ticket) tickets.touch(ticket);
  }, [room, ticket, tickets]);
  return [client, view];
}
