import type { Room, Seat } from "@rattlecup/protocol";
import { logFailure, notYours, Rejection } from "../errors.ts";
import { type Change, leadsToEnd } from "../live/change.ts";
import type { Hub } from "../live/hub.ts";
import type { LiveRoom } from "../live/live-room.ts";
import { type Decision, type Log, rowFor } from "../live/log.ts";
import { eventBytes } from "../storage/sizes.ts";
import { json, wholeRoom } from "./answers.ts";
import { dropLostSubscriptions } from "./subscriptions.ts";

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

/** Stores what is decided, if there is space for it. There is more for what a game needs to finish. */
export async function change(call: RoomCall, decide: Decision): Promise<Room> {
  const { hub, live, address, tokenHash } = call;
  const noSpace = await hub.space.refusal(address, "change");
  const noSpaceToFinish = noSpace && (await hub.space.refusal(address, "finishing"));
  let decided: Change | undefined;
  const room = await live.change((log) => {
    decided = decide(log);
    if (!decided) return undefined;
    const asker = log.seatFor(tokenHash);
    const isNeeded = leadsToEnd(log.room, decided, asker);
    const refusal = isNeeded ? noSpaceToFinish : noSpace;
    if (refusal) throw refusal;
    if (!isNeeded) log.shares.assertSpace(log.room, decided, asker);
    return decided;
  });
  if (!decided) return room;
  await hub.space.count(address, eventBytes(rowFor(room.code, room.length, decided)));
  if (unseatsDevices(decided)) await dropLostSubscriptions(call).catch(logFailure);
  return room;
}

/** Makes a room, if the caller's address may make another and there is space for it. */
export async function newRoom(
  { hub, address }: Call,
  firstEvents: (commitment: string) => Change[],
): Promise<Room> {
  await hub.space.assertFor(address, "room");
  await hub.limits.countRoom(address);
  const { room, log } = await hub.rooms.create(firstEvents);
  await hub.space.count(address, log.shares.total.bytes);
  return room;
}

function unseatsDevices(change: Change): boolean {
  if (change.type !== "device") return change.type === "removed";
  return change.change === "reclaimed" || change.change === "returned";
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
