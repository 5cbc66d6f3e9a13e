import type { Room, RoomAddress } from "@rattlecup/protocol";
import { Feed } from "./feed.ts";
import { followEvent } from "./follow-event.ts";
import { roomUrl } from "./http.ts";

const READ_WITHIN_MS = 15_000;

/** Reads a room's whole log once, and changes nothing there. Rejects with a sentence. */
export async function readRoom(address: RoomAddress, token?: string): Promise<Room> {
  const done = new AbortController();
  let room: Room | undefined;
  const feed = new Feed(roomUrl(address), {
    token: () => token,
    isPolling: () => true,
    position: () => room?.length ?? 0,
    onEvent(event) {
      room = followEvent(address.code, room, event);
    },
    onPresence: () => done.abort(),
    onTrouble({ message }) {
      // A plain error is not tried again.
      throw new Error(message);
    },
  });
  const overdue = setTimeout(() => {
    room = undefined;
    done.abort();
  }, READ_WITHIN_MS);
  await feed.follow(done.signal).finally(() => clearTimeout(overdue));
  if (room) return room;
  throw new Error(`${address.server} doesn't answer.`);
}
