import {
  devicesOf,
  mayAdmit,
  type Room,
  reclaimableBy,
  type Seat,
  seatIn,
  whyUnclaimable,
} from "@rattlecup/protocol";
import { notNow, notYours, Rejection } from "../errors.ts";
import type { Change } from "../live/change.ts";
import type { Log } from "../live/log.ts";
import type { Pass } from "../storage/device-store.ts";

/** The most devices that one seat can be open on, and the most requests for seats in one room. */
const MAX_DEVICES = 20;
const MAX_CLAIMS = 100;
/** A request that nobody has answered for this long can be replaced by another device's. */
const CLAIM_HOLDS_MS = 600_000;

/** Seats a token with a pass, which works once. A repeat with the same token changes nothing. */
export function usePass(log: Log, pass: Pass | undefined, tokenHash: string): Change | undefined {
  const seat = log.ownSeatFor(pass?.giverHash);
  const held = log.seatFor(tokenHash);
  if (held && (held === seat || !seat)) return undefined;
  // As with a move, the request's name in the log is what keeps it from being played twice.
  const request = `pass ${pass?.hash}`;
  if (!seat || log.has(request)) {
    const message =
      "That code is mistyped, used up or out of date. Make a new one on the device that has the seat.";
    throw new Rejection(422, "bad-pass", message);
  }
  if (held) throw notNow(`This device already has ${held.name}'s seat.`);
  const from = log.placeOf(pass?.giverHash).since;
  return { ...addDevice(log.room, seat, tokenHash), from, request };
}

/** Opens a seat on one more of its owner's devices. */
export function addDevice(
  room: Room,
  seat: Seat,
  tokenHash: string,
): Extract<Change, { type: "device" }> {
  assertRoomFor(room, seat);
  return { type: "device", seat: seat.seat, change: "passed", tokenHash };
}

/** Asks for a token to be let into a seat, unless it has asked or has a seat. */
export function claim(log: Log, number: number, tokenHash: string): Change | undefined {
  const { room } = log;
  const place = log.placeOf(tokenHash);
  if (place.standing === "seated" || (place.standing === "asking" && place.seat === number))
    return undefined;
  if (place.standing === "removed") throw turnedOut();
  const seat = seatIn(room, number);
  if (!seat) throw notNow("There is no such seat.");
  const reason = whyUnclaimable(room, seat);
  if (reason) throw notNow(reason);
  if (place.standing === "asking")
    throw notNow("This device has asked for another seat, and has no answer yet.");
  const open = devicesOf(room, number).claim;
  if (open && Math.abs(Date.now() - open.time) < CLAIM_HOLDS_MS) {
    throw notNow(`Another device has just asked for ${seat.name}'s seat.`);
  }
  if (log.tokens.claims >= MAX_CLAIMS) {
    throw new Rejection(
      429,
      "too-many-events",
      `A room takes up to ${MAX_CLAIMS} requests for seats.`,
    );
  }
  assertRoomFor(room, seat);
  return { type: "device", seat: number, change: "asked", tokenHash };
}

/** Answers the request in the event with that id, unless it has been answered or replaced. */
export function answerClaim(
  room: Room,
  asker: Seat,
  { claim, admit }: { claim: number; admit: boolean },
  silent: Seat | undefined,
): Change | undefined {
  const seat = room.seats.find(({ seat }) => devicesOf(room, seat).claim?.id === claim);
  if (!seat) return undefined;
  if (admit && !mayAdmit(room, asker, seat, silent?.seat))
    throw notYours(`Only ${seat.name} can let a device into that seat now.`);
  if (admit) assertRoomFor(room, seat);
  return {
    type: "device",
    seat: seat.seat,
    change: admit ? "admitted" : "refused",
    by: asker.seat,
  };
}

/** Shuts out a seat's stand-ins, and its devices that came after this one. */
export function reclaim(
  log: Log,
  { seat }: Seat,
  tokenHash: string | undefined,
): Change | undefined {
  const { since: from = 0 } = log.placeOf(tokenHash);
  return reclaimableBy(log.room, seat, from).length > 0
    ? { type: "device", seat, change: "reclaimed", from }
    : undefined;
}

/** For someone whom the host has removed. */
export function turnedOut(): Rejection {
  return new Rejection(
    403,
    "removed",
    "The host has removed you from this room, and can let you back in.",
  );
}

function assertRoomFor(room: Room, { seat }: Seat): void {
  if (devicesOf(room, seat).later.length + 1 < MAX_DEVICES) return;
  throw notNow(`A seat can be open on up to ${MAX_DEVICES} devices.`);
}
