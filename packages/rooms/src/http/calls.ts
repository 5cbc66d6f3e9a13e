import type { Room, Seat } from "@rattlecup/protocol";
import { notYours, Rejection } from "../errors.ts";
import type { Hub } from "../live/hub.ts";
import type { LiveRoom } from "../live/live-room.ts";
import type { Change, Decision, Log } from "../live/log.ts";
import { leadsToEnd } from "../play/turns.ts";
import { json, wholeRoom } from "./answers.ts";

/** A request, with what the server has worked out about it. */
export interface Call {
  readonly hub: Hub;
  readonly request: Request;
  /** Who it counts against. */
  readonly address: string;
  readonly body: object;
}

/** A request about a room that exists. */
export interface RoomCall extends Call {
  readonly live: LiveRoom;
  readonly tokenHash: string | undefined;
}

/** What answers one of the routes under `/api/rooms/CODE`. */
export type RoomHandler = (call: RoomCall) => Promise<Response>;

/** A handler that needs a seat's owner, makes at most one change, and answers with the room. */
export function seated(
  decide: (room: Room, seat: Seat, call: RoomCall) => Change | undefined,
): RoomHandler {
  return async (call) => {
    const room = await change(call, (log) => decide(log.room, seatOf(log, call.tokenHash), call));
    return json(wholeRoom(room));
  };
}

/** Stores what is decided, if the room has space for it or needs it to finish. */
export function change({ hub, live, tokenHash }: RoomCall, decide: Decision): Promise<Room> {
  const { maxEvents, maxRoomBytes } = hub.settings;
  return live.change((log) => {
    const decided = decide(log);
    const hasSpace = log.room.length < maxEvents && log.bytes < maxRoomBytes;
    if (!decided || hasSpace) return decided;
    if (leadsToEnd(log.room, decided, log.seatFor(tokenHash))) return decided;
    const message = `A room holds up to ${maxEvents} events and ${maxRoomBytes} bytes.`;
    throw new Rejection(429, "too-many-events", message);
  });
}

/** The seat that a token owns. Throws a 401 if it has none, and a 403 if it is only a stand-in. */
export function seatOf(log: Log, tokenHash: string | undefined): Seat {
  const seat = playedSeatOf(log, tokenHash);
  if (log.ownSeatFor(tokenHash)) return seat;
  throw notYours(`This device is standing in for ${seat.name}, so it can only play the turns.`);
}

/** The seat whose turns a token may play, as its owner or as a stand-in. Throws a 401 without one. */
export function playedSeatOf(log: Log, tokenHash: string | undefined): Seat {
  const seat = log.seatFor(tokenHash);
  if (seat) return seat;
  const message = "You have no seat in this room.";
  throw new Rejection(401, "no-such-token", message, { "www-authenticate": "Bearer" });
}
