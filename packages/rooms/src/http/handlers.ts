import { allowsRematch, type Room, randomHex } from "@rattlecup/protocol";
import { malformed, notNow, Rejection } from "../errors.ts";
import type { Change } from "../live/change.ts";
import type { Decision } from "../live/log.ts";
import * as lobby from "../play/lobby.ts";
import { hashOf } from "../play/secrets.ts";
import * as turns from "../play/turns.ts";
import { json, newsSince, wholeRoom } from "./answers.ts";
import { BODIES, checked, checkedName } from "./bodies.ts";
import {
  type Call,
  change,
  newRoom,
  playedSeatOf,
  type RoomCall,
  type RoomHandler,
  seated,
  seatOf,
} from "./calls.ts";

/** Makes a room, with its maker in the first seat. */
export async function createRoom(call: Call): Promise<Response> {
  const { hub, body } = call;
  const asked = checked(BODIES.create, body);
  const name = checkedName(asked.name, hub.settings.maxNameLength);
  const setup = lobby.checkedSetup(asked.game, asked.setup);
  const token = randomHex();
  const room = await newRoom(call, (commitment) => [
    { type: "opened", game: asked.game, commitment, setup, pace: asked.pace },
    { type: "joined", seat: 0, name, tokenHash: hashOf(token) },
  ]);
  return json({ code: room.code, token, seat: 0, commitment: room.commitment });
}

/** Changes the set-up. */
export async function configure(call: RoomCall): Promise<Response> {
  const decide: Decision = (log) =>
    lobby.configure(log.room, seatOf(log, call.tokenHash), checked(BODIES.setup, call.body));
  return json(wholeRoom(await changeInSteps(call, decide)));
}

/** Seats a computer player. */
export const addComputer: RoomHandler = seated((room, seat, { body }) =>
  lobby.addComputer(room, seat, checked(BODIES.computer, body).level),
);

/** Removes a seat. */
export const remove: RoomHandler = seated((room, seat, { body }) =>
  lobby.remove(room, seat, checked(BODIES.seat, body).seat),
);

/** Lets someone who was removed join again. */
export const readmit: RoomHandler = seated((room, seat, { body }) =>
  lobby.readmit(room, seat, checked(BODIES.seat, body).seat),
);

/** Starts the game. */
export const start: RoomHandler = seated((room, seat, { body }) =>
  lobby.start(room, seat, checked(BODIES.start, body).nonce),
);

/** Hands a silent seat to the computer. */
export const handOver: RoomHandler = seated((_room, seat, { body, hub, live }) =>
  turns.handOver(live.log, seat, checked(BODIES.seat, body).seat, hub.moveTimeouts),
);

/** Takes a seat back from the computer and, for its owner, from any other stand-in. */
export async function takeBack(call: RoomCall): Promise<Response> {
  const { tokenHash } = call;
  const decide: Decision = (log) => turns.takeBack(log, playedSeatOf(log, tokenHash), tokenHash);
  return json(wholeRoom(await changeInSteps(call, decide)));
}

/** Gives up one's own seat. */
export const leave: RoomHandler = seated(turns.leave);

/** Resigns, and ends the game if that leaves too few to play it. */
export async function resign(call: RoomCall): Promise<Response> {
  await change(call, (log) => turns.resign(log.room, seatOf(log, call.tokenHash)));
  // The resignation stands by now, even if this device has been shut out since.
  return json(wholeRoom(await change(call, turns.endIfResigned)));
}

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
  const seat = tokenHash === undefined ? undefined : playedSeatOf(live.log, tokenHash).seat;
  const query = new URL(request.url).searchParams;
  const options = { seat, after, wantsPresence: query.has("presence"), isOnce: query.has("once") };
  return hub.openStream(live, address, request.signal, options);
}

/** Seats a person or a bot. A repeat with the same token gets the same seat. */
export async function joinRoom(call: RoomCall): Promise<Response> {
  const { bot, nonce, token = randomHex(), ...asked } = checked(BODIES.join, call.body);
  const name = checkedName(asked.name, call.hub.settings.maxNameLength);
  const tokenHash = hashOf(token);
  const lastGame = await lastGameOf(call, call.tokenHash ?? tokenHash);
  await change(call, (log) =>
    log.seatFor(tokenHash) ? undefined : lobby.join(log, { name, bot, nonce, tokenHash }, lastGame),
  );
  return json({ token, seat: playedSeatOf(call.live.log, tokenHash).seat });
}

/** For a rematch, who a token was in the room before it. */
async function lastGameOf(
  { hub, live }: RoomCall,
  tokenHash: string,
): Promise<lobby.LastGame | undefined> {
  const previous = live.room.previous && (await hub.rooms.find(live.room.previous));
  if (typeof previous !== "object") return undefined;
  await previous.catchUp();
  return { tokenHash, seat: previous.log.ownSeatFor(tokenHash) };
}

/** Plays a move, and answers with what is new to its sender. */
export async function playMove(call: RoomCall): Promise<Response> {
  const { tokenHash } = call;
  const room = await changeInSteps(call, (log) => {
    const seat = playedSeatOf(log, tokenHash);
    const isStandIn = !log.ownSeatFor(tokenHash);
    const move = turns.playMove(log, seat, checked(BODIES.move, call.body), isStandIn);
    // Someone who makes a good move is back first, so that no stand-in plays on from it.
    return move && (turns.takeBack(log, seat, tokenHash) ?? move);
  });
  return json(newsSince(room, checked(BODIES.move, call.body).at));
}

/** Stores one change after another, until there is none to make or it was an entry or a set-up. */
async function changeInSteps(call: RoomCall, decide: Decision): Promise<Room> {
  for (;;) {
    let step: Change | undefined;
    const room = await change(call, (log) => {
      step = decide(log);
      return step;
    });
    if (!step || step.type === "entry" || step.type === "configured") return room;
  }
}

/** Makes the room that follows this one, unless someone has. */
export async function openRematch(call: RoomCall): Promise<Response> {
  const { live, tokenHash } = call;
  await live.catchUp();
  seatOf(live.log, tokenHash);
  const { room } = live;
  if (!allowsRematch(room)) {
    throw notNow("A rematch follows a finished game, and a Bunco night has none.");
  }
  if (room.rematch) return json(wholeRoom(room));
  const next = await newRoom(call, (commitment) => lobby.rematchOf(room, commitment));
  // If two players ask at once, each makes a room. Nobody is told of the second room, so it just
  // expires.
  const decide: Decision = (log) =>
    log.room.rematch ? undefined : { type: "rematch", code: next.code };
  return json(wholeRoom(await change(call, decide)));
}
