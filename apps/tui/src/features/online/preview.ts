import type { Ticket } from "@rattlecup/client/online";
import { ask, RoomError, readRoom } from "@rattlecup/client/online";
import type { RoomAddress } from "@rattlecup/protocol";
import { claimableSeats, type Room, whyClosed } from "@rattlecup/protocol";
import * as v from "valibot";
import type { Tickets } from "../../platform/storage/tickets.ts";

/** A room as it stands, and the seat that is remembered in it. */
export interface RoomPreview {
  readonly address: RoomAddress;
  readonly room: Room;
  readonly ticket?: Ticket;
}

/** Rejects with a sentence unless a server is ready to make rooms. */
export async function checkServer(server: string): Promise<void> {
  await ask(`${server}/api/health`, v.object({ status: v.literal("ok") }));
}

/**
 * Looks at a room once, changing nothing there. A seat that the server doesn't know is
 * marked as gone. Rejects with a sentence.
 */
export async function previewRoom(
  address: RoomAddress,
  tickets: Tickets,
  ticket?: Ticket,
): Promise<RoomPreview> {
  // A token goes only to the address that gave it out.
  const { server, code } = ticket ?? address;
  try {
    return {
      address: { server, code },
      room: await readRoom({ server, code }, ticket?.token),
      ticket,
    };
  } catch (error) {
    const isGone = error instanceof RoomError && error.isGone;
    if (!ticket || !isGone) throw error;
    tickets.noteGone(ticket);
    return previewRoom(address, tickets);
  }
}

/** Throws a sentence if there is no seat to have: none remembered, none free, and none to ask for. */
export function assertOpen({ room, ticket }: RoomPreview, canAsk = true): void {
  const reason =
    ticket || (canAsk && claimableSeats(room).length > 0 && !room.game?.isOver)
      ? undefined
      : whyClosed(room);
  if (reason) throw onlyToWatch(reason);
}

/** The error for someone who can have no seat, for this reason. */
export function onlyToWatch(reason: string): Error {
  return new Error(reason.replace(/\.$/, ", but `rattlecup join --watch` looks on."));
}
