import { gameIdIn } from "@rattlecup/protocol";
import type { GameStore } from "../storage/store.ts";
import { readRoom } from "./read-room.ts";
import { RoomCopy } from "./room-copy.ts";
import type { Ticket } from "./ticket.ts";
import { verdictOn } from "./verdict.ts";

/** Stores a game that ended while this device was away, unless it has it or has deleted it. */
export async function fetchResult(store: GameStore, ticket: Ticket): Promise<void> {
  const id = gameIdIn(ticket);
  const copy = await store.summaryOf(id);
  if ((copy?.isRoomCopy && copy.isOver) || (await store.removedAt(id)) !== undefined) return;
  // It reads as a watcher, so that nobody is told that the player is back.
  const room = await readRoom(ticket);
  await new RoomCopy(store).keep(room, ticket, verdictOn(room, ticket));
}
