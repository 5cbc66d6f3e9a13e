import type { Presence } from "@rattlecup/protocol";
import { type Room, roleOf, type Seat, seatIn, seatToMove } from "@rattlecup/protocol";
import type { Verdict } from "./verdict.ts";

/** `closed` is for good: the room is gone, or its server can't be understood. */
export type Connection = "connecting" | "live" | "reconnecting" | "closed";

/** What a client knows, from which the rest of a {@link RoomView} follows. */
export interface RoomFacts {
  readonly connection: Connection;
  /** Nothing until the first connection has caught up. */
  readonly room?: Room;
  readonly presence: Presence;
  /** Whether a request from this device is on its way. */
  readonly isBusy: boolean;
  /** What came of rechecking the dice, once the game is over. */
  readonly verdict?: Verdict;
  /** Why the connection is down, or else why the last request failed, as a sentence. */
  readonly notice?: string;
}

/** Everything that a room's screen draws. A change gives a new object. */
export interface RoomView extends RoomFacts {
  /** This device's seat. Someone who is watching has none. */
  readonly me?: Seat;
  readonly isHost: boolean;
  /** Whether this device keeps a night going while its host is away. */
  readonly isStandIn: boolean;
  readonly isMyTurn: boolean;
  /** Someone else's seat that this device may hand to the computer now. */
  readonly silent?: Seat;
}

/** The room as it looks from a seat. */
export function viewFrom(facts: RoomFacts, seat: number | undefined): RoomView {
  const { room, presence } = facts;
  const me = room && seatIn(room, seat);
  if (!room || !me) {
    return {
      ...facts,
      me: undefined,
      isHost: false,
      isStandIn: false,
      isMyTurn: false,
      silent: undefined,
    };
  }
  const mover = seatToMove(room);
  const isSilent = mover !== me && mover?.seat === presence.silent && !me.isAway;
  return {
    ...facts,
    me,
    isHost: roleOf(room, me) === "host",
    isStandIn: roleOf(room, me) === "stand-in",
    isMyTurn: mover === me && !me.isAway,
    silent: isSilent ? mover : undefined,
  };
}
