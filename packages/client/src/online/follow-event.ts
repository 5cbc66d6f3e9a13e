import { RattlecupError } from "@rattlecup/engine";
import { afterEvent, openRoom, type Room, type RoomEvent } from "@rattlecup/protocol";
import { messageOf } from "../text/words.ts";

/** The error for an event, a move or a set-up that this release doesn't know. */
export function needsUpdate(): Error {
  return new Error("This room needs a newer Rattlecup, so reload the page or update the program.");
}

/** A client's copy of a room after one more event. Throws a sentence if it can't take the event. */
export function followEvent(code: string, room: Room | undefined, event: RoomEvent): Room {
  try {
    return room ? afterEvent(room, event) : openRoom(code, event);
  } catch (error) {
    const isUnknown = error instanceof RattlecupError || Object(error).cause === "malformed-move";
    throw isUnknown ? needsUpdate() : new Error(`The server broke the rules. ${messageOf(error)}`);
  }
}
