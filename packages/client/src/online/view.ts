import type { Place, Presence } from "@rattlecup/protocol";
import {
  claimsFor,
  type DeviceNews,
  devicesOf,
  hasStandIn,
  isStandInSince,
  type Room,
  reclaimableBy,
  roleOf,
  roomRules,
  type Seat,
  seatIn,
  seatToMove,
} from "@rattlecup/protocol";
import type { Ticket } from "./ticket.ts";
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
  /** Whether one has been on its way for long enough that the screen should say so. */
  readonly isLate?: boolean;
  /** Where this device stands, if it has no seat: waiting to be let in, turned away, and so on. */
  readonly place?: Place;
  /** What came of rechecking the dice, once the game is over. */
  readonly verdict?: Verdict;
  /** Why the connection is down, or else why the last request failed, as a sentence. */
  readonly notice?: string;
  /** Whether the room has gone, and this device's history has a copy of its game. */
  readonly isInHistory?: boolean;
}

/** Everything that a room's screen draws. A change gives a new object. */
export interface RoomView extends RoomFacts {
  /** This device's seat. Someone who is watching has none. */
  readonly me?: Seat;
  /** The same seat, unless this device is only a stand-in, which may do nothing but play turns. */
  readonly ownSeat?: Seat;
  /** Whether a stand-in plays this device's seat, and this device can take it back. */
  readonly isReplaced: boolean;
  readonly isHost: boolean;
  /** Whether this device keeps a night going while its host is away. */
  readonly isStandInHost: boolean;
  readonly isMyTurn: boolean;
  /** Someone else's seat that this device may hand to the computer now. */
  readonly silent?: Seat;
  /** The requests for a seat that this device can grant. */
  readonly claims: readonly DeviceNews[];
  /** The latest change in who has a seat, until the player puts it away. */
  readonly deviceNews?: DeviceNews;
  /** Whether this seat is open on a device that this one can shut out. */
  readonly canReclaim: boolean;
}

/** The room as it looks from a seat. */
export function viewFrom(facts: RoomFacts, ticket: Ticket | undefined): RoomView {
  const { room, presence } = facts;
  const me = room && seatIn(room, ticket?.seat);
  if (!room || !me || !ticket) {
    return {
      ...facts,
      me: undefined,
      ownSeat: undefined,
      isReplaced: false,
      isHost: false,
      isStandInHost: false,
      isMyTurn: false,
      silent: undefined,
      claims: [],
      deviceNews: undefined,
      canReclaim: false,
    };
  }
  const { since = 0, newsSeen = 0 } = ticket;
  const isOwner = !isStandInSince(room, me.seat, since);
  const mover = seatToMove(room);
  const isSilent = isOwner && mover !== me && mover?.seat === presence.silent && !me.isAway;
  const isUnseen = ({ id }: DeviceNews): boolean => id > Math.max(since, newsSeen);
  const reclaimable = isOwner ? reclaimableBy(room, me.seat, since) : [];
  // At a night, guests have no need to hear of each other's phones.
  const others = roomRules(room.kind).seating === "roster" ? [] : room.seats;
  const changes = others
    .flatMap(({ seat }) => devicesOf(room, seat).lastChange ?? [])
    .filter(({ by }) => by !== me.seat)
    .sort((a, b) => a.id - b.id);
  const ownNews = reclaimable.findLast((news) => isUnseen(news) && news.by !== me.seat);
  return {
    ...facts,
    claims: isOwner ? claimsFor(room, me, presence.silent) : [],
    // News of one's own seat is never hidden by later news of another's.
    deviceNews: ownNews ?? changes.findLast(isUnseen),
    canReclaim: reclaimable.length > 0,
    me,
    ownSeat: isOwner ? me : undefined,
    isReplaced:
      !me.hasResigned &&
      !room.game?.isOver &&
      (me.isAway || (isOwner && hasStandIn(room, me.seat))),
    isHost: isOwner && roleOf(room, me) === "host",
    isStandInHost: roleOf(room, me) === "stand-in",
    isMyTurn: mover === me && !me.isAway,
    silent: isSilent ? mover : undefined,
  };
}
