import type { RoomView, Ticket } from "@rattlecup/client/online";
import { RoomClient } from "@rattlecup/client/online";
import { messageOf } from "@rattlecup/client/text";
import { readInvitation, splitPass } from "@rattlecup/protocol";
import { useEffect, useState } from "react";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { TAKEN } from "../../platform/storage/changes.ts";
import {
  deviceKey,
  forgetTicket,
  keepTicket,
  readableTicketFor,
  ticketFor,
} from "../../platform/storage/tickets.ts";
import { setAddress } from "../../ui/back.ts";

/** A connection to a room, or why there can be none. */
export interface OpenedRoom {
  readonly client?: RoomClient;
  /**
   * If there is a client, the problem is with the remembered seat. If not, it is with the room's
   * code.
   */
  readonly problem?: string;
}

/** What each of a room's screens is given. */
export interface RoomProps {
  readonly client: RoomClient;
  readonly view: RoomView & Required<Pick<RoomView, "room">>;
}

/** A glance at another tab should not cost this one its connection. */
const POLL_AFTER_MS = 5000;

const UNSTORED = "This browser can't store your seat, so don't reload or close this page.";

/** Keeps a connection to the room in the address, in this browser's seat if it has one. */
export function useRoom(pathSegment: string): OpenedRoom {
  const [opened, setOpened] = useState<OpenedRoom>({});
  const { client } = opened;
  useEffect(() => setOpened(open(pathSegment)), [pathSegment]);

  useEffect(() => {
    if (!client) return;
    const disconnect = client.connect();
    const listening = new AbortController();
    const { signal } = listening;
    let pollLater: ReturnType<typeof setTimeout> | undefined;
    const onVisibilityChange = (): void => {
      clearTimeout(pollLater);
      if (document.hidden) pollLater = setTimeout(() => client.setPolling(true), POLL_AFTER_MS);
      else client.setPolling(false);
    };
    if (document.hidden) onVisibilityChange();
    // A seat taken in another tab or on a joined device is this tab's too.
    const onStorage = (): void => {
      const { room, me } = client.getView();
      const ticket = room && !me ? readableTicketFor(room.code) : undefined;
      if (ticket && ticket.goneAt === undefined) setOpened(open(pathSegment));
    };
    document.addEventListener("visibilitychange", onVisibilityChange, { signal });
    addEventListener("online", client.reconnect, { signal });
    addEventListener("offline", client.reconnect, { signal });
    addEventListener("storage", onStorage, { signal });
    addEventListener(TAKEN, onStorage, { signal });
    addEventListener("hashchange", () => enterByLink(client), { signal });
    const stopWaiting = client.subscribe(() => {
      if (client.getView().connection !== "live") return;
      stopWaiting();
      enterByLink(client);
    });
    return () => {
      listening.abort();
      stopWaiting();
      clearTimeout(pollLater);
      disconnect();
    };
  }, [client, pathSegment]);
  return opened;
}

/** Uses the pass in the address, if there is one, and takes it out so that nobody shares it. */
function enterByLink(client: RoomClient): void {
  const { pass } = splitPass(location.hash);
  if (!pass) return;
  setAddress(location.pathname);
  void client.enterByPass(pass);
}

function open(pathSegment: string): OpenedRoom {
  try {
    const server = location.origin;
    const { code } = readInvitation(decodeURIComponent(pathSegment), server);
    const { ticket, problem } = seatIn(code);
    const remember = (next: Ticket | undefined): void => {
      if (!next) forgetTicket(code);
      else if (!keepTicket(next)) throw new Error("Don't reload or close this page.");
    };
    const own = {
      deviceKey: deviceKey(),
      looksForSeat: true,
      ticketIn: readableTicketFor,
      store: browserStore,
    };
    const client = new RoomClient({ server, code, ticket, remember, ...own });
    return { client, problem };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function seatIn(code: string): { ticket?: Ticket; problem?: string } {
  try {
    const ticket = ticketFor(code);
    // Storing it again finds out whether it would outlast a reload.
    return { ticket, problem: ticket && !keepTicket(ticket) ? UNSTORED : undefined };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
