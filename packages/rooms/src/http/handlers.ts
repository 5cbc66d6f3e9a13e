import type { Room, Seat } from "@rattlecup/protocol";
import { allowsRematch, randomHex } from "@rattlecup/protocol";
import { malformed, notNow, Rejection } from "../errors.ts";
import type { Hub } from "../live/hub.ts";
import type { LiveRoom } from "../live/live-room.ts";
import type { Change, Decision, Log } from "../live/log.ts";
import * as lobby from "../play/lobby.ts";
import { hashOf } from "../play/secrets.ts";
import * as turns from "../play/turns.ts";
import { json, newsSince, wholeRoom } from "./answers.ts";
import { BODIES, checked, checkedName } from "./bodies.ts";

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

/** Makes a room, with its maker in the first seat. */
export async function createRoom({ hub, address, body }: Call): Promise<Response> {
  const asked = checked(BODIES.create, body);
  const name = checkedName(asked.name, hub.settings.maxNameLength);
  const setup = lobby.checkedSetup(asked.game, asked.setup);
  await hub.limits.countRoom(address);
  const token = randomHex();
  const { room } = await hub.rooms.create((commitment) => [
    { type: "opened", game: asked.game, commitment, setup },
    { type: "joined", seat: 0, name, tokenHash: hashOf(token) },
  ]);
  return json({ code: room.code, token, seat: 0, commitment: room.commitment });
}

/** Changes the set-up. */
export const configure: RoomHandler = seated((room, seat, { body }) =>
  lobby.configure(room, seat, checked(BODIES.setup, body).setup),
);

/** Seats a computer player. */
export const addComputer: RoomHandler = seated((room, seat, { body }) =>
  lobby.addComputer(room, seat, checked(BODIES.computer, body).level),
);

/** Removes a seat. */
export const remove: RoomHandler = seated((room, seat, { body }) =>
  lobby.remove(room, seat, checked(BODIES.seat, body).seat),
);

/** Starts the game. */
export const start: RoomHandler = seated((room, seat, { body }) =>
  lobby.start(room, seat, checked(BODIES.start, body).nonce),
);

/** Hands a silent seat to the computer. */
export const handOver: RoomHandler = seated((_room, seat, { body, hub, live }) =>
  turns.handOver(live.log, seat, checked(BODIES.seat, body).seat, hub.silenceMs),
);

/** Takes one's own seat back from the computer. */
export const takeBack: RoomHandler = seated((_room, seat) => turns.takeBack(seat));

/** Gives up one's own seat. */
export const leave: RoomHandler = seated(turns.leave);

/** Answers with the room as it stands. */
export async function showRoom({ live }: RoomCall): Promise<Response> {
  await live.catchUp();
  return json(wholeRoom(live.room));
}

/** Opens a stream of the room's events. */
export async function openEvents({
  hub,
  live,
  request,
  address,
  tokenHash,
}: RoomCall): Promise<Response> {
  const lastEventId = request.headers.get("last-event-id") || "0";
  if (!/^\d{1,15}$/.test(lastEventId)) throw malformed("Last-Event-ID is a whole number.");
  const after = Number(lastEventId);
  await live.catchUp();
  if (after > live.room.length) {
    throw new Rejection(409, "stale", "The server has fewer of this room's events than you do.");
  }
  const seat = tokenHash === undefined ? undefined : seatOf(live.log, tokenHash).seat;
  const wantsPresence = new URL(request.url).searchParams.has("presence");
  return hub.openStream(live, address, request.signal, { seat, after, wantsPresence });
}

/** Seats a person. A repeat with the same token gets the same seat. */
export async function joinRoom(call: RoomCall): Promise<Response> {
  const { nonce, token = randomHex(), ...asked } = checked(BODIES.join, call.body);
  const name = checkedName(asked.name, call.hub.settings.maxNameLength);
  const tokenHash = hashOf(token);
  await change(call, (log) =>
    log.seatFor(tokenHash) ? undefined : lobby.join(log.room, { name, nonce, tokenHash }),
  );
  return json({ token, seat: seatOf(call.live.log, tokenHash).seat });
}

/** Plays a move, and answers with what is new to its sender. */
export async function playMove(call: RoomCall): Promise<Response> {
  let decided: Change | undefined;
  const decide = (log: Log): Change | undefined => {
    const seat = seatOf(log, call.tokenHash);
    const move = turns.playMove(log, seat, checked(BODIES.move, call.body));
    // Someone who makes a good move is back first, so that the computer doesn't play on from it.
    decided = move && (turns.takeBack(seat) ?? move);
    return decided;
  };
  let room = await change(call, decide);
  while (decided?.type === "returned") room = await change(call, decide);
  return json(newsSince(room, checked(BODIES.move, call.body).at));
}

/** Makes the room that follows this one, unless someone has. */
export async function openRematch(call: RoomCall): Promise<Response> {
  const { hub, live, address, tokenHash } = call;
  await live.catchUp();
  seatOf(live.log, tokenHash);
  const { room } = live;
  if (!allowsRematch(room)) {
    throw notNow("A rematch follows a finished game, and a Bunco night has none.");
  }
  if (room.rematch) return json(wholeRoom(room));
  await hub.limits.countRoom(address);
  const next = await hub.rooms.create((commitment) => lobby.rematchOf(room, commitment));
  // If two ask at once, the later one's room is never heard of, and expires.
  const decide: Decision = (log) =>
    log.room.rematch ? undefined : { type: "rematch", code: next.room.code };
  return json(wholeRoom(await change(call, decide)));
}

/** A handler that needs a seat, makes at most one change, and answers with the room. */
function seated(
  decide: (room: Room, seat: Seat, call: RoomCall) => Change | undefined,
): RoomHandler {
  return async (call) => {
    const room = await change(call, (log) => decide(log.room, seatOf(log, call.tokenHash), call));
    return json(wholeRoom(room));
  };
}

function change({ hub, live, tokenHash }: RoomCall, decide: Decision): Promise<Room> {
  const { maxEvents, maxRoomBytes } = hub.settings;
  return live.change((log) => {
    const decided = decide(log);
    const hasSpace = log.room.length < maxEvents && log.bytes < maxRoomBytes;
    if (!decided || hasSpace) return decided;
    if (turns.leadsToEnd(log.room, decided, log.seatFor(tokenHash))) return decided;
    const message = `A room holds up to ${maxEvents} events and ${maxRoomBytes} bytes.`;
    throw new Rejection(429, "too-many-events", message);
  });
}

function seatOf(log: Log, tokenHash: string | undefined): Seat {
  const seat = log.seatFor(tokenHash);
  if (seat) return seat;
  const message = "You have no seat in this room.";
  throw new Rejection(401, "no-such-token", message, { "www-authenticate": "Bearer" });
}
