import type { Ticket } from "@rattlecup/client/online";
import { ask, Feed, RoomError, roomUrl } from "@rattlecup/client/online";
import type { RoomAddress } from "@rattlecup/protocol";
import { afterEvent, claimableSeats, openRoom, type Room, whyClosed } from "@rattlecup/protocol";
import * as v from "valibot";
import type { Tickets } from "../../platform/storage/tickets.ts";

const LOOK_WITHIN_MS = 15_000;

/** A room as it stands, and the seat that is remembered in it. */
export interface Sighting {
  readonly address: RoomAddress;
  readonly room: Room;
  readonly ticket?: Ticket;
}

/** Rejects with a sentence unless a server is ready to make rooms. */
export async function checkServer(server: string): Promise<void> {
  await ask(`${server}/api/health`, v.object({ status: v.literal("ok") }));
}

/**
 * Looks at a room once, changing nothing there. A ticket that the server no longer knows is
 * forgotten. Rejects with a sentence.
 */
export async function lookAt(
  address: RoomAddress,
  tickets: Tickets,
  ticket?: Ticket,
): Promise<Sighting> {
  // A token goes only to the address that gave it out.
  const { server, code } = ticket ?? address;
  try {
    return { address: { server, code }, room: await readLog({ server, code }, ticket), ticket };
  } catch (error) {
    const isGone = error instanceof RoomError && error.isTicketVoid;
    if (!ticket || !isGone) throw error;
    tickets.forget(ticket);
    return lookAt(address, tickets);
  }
}

/** Throws a sentence if there is no seat to have: none remembered, none free, and none to ask for. */
export function assertOpen({ room, ticket }: Sighting, canAsk = true): void {
  const reason =
    ticket || (canAsk && claimableSeats(room).length > 0 && !room.game?.isOver)
      ? undefined
      : whyClosed(room);
  if (reason) throw new Error(reason.replace(/\.$/, ", but `rattlecup join --watch` looks on."));
}

async function readLog(address: RoomAddress, ticket: Ticket | undefined): Promise<Room> {
  const done = new AbortController();
  let room: Room | undefined;
  const feed = new Feed(roomUrl(address), {
    token: () => ticket?.token,
    position: () => room?.length ?? 0,
    onEvent(event) {
      room = room ? afterEvent(room, event) : openRoom(address.code, event);
    },
    onPresence: () => done.abort(),
    onTrouble(error) {
      throw error;
    },
  });
  const overdue = setTimeout(() => {
    room = undefined;
    done.abort();
  }, LOOK_WITHIN_MS);
  await feed.follow(done.signal).finally(() => clearTimeout(overdue));
  if (room) return room;
  throw new Error(`${address.server} doesn't answer.`);
}
