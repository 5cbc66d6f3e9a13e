import {
  laterDevices,
  openClaims,
  type Room,
  type Seat,
  seatIn,
  whyUnclaimable,
} from "@rattlecup/protocol";
import { notNow, notYours, Rejection } from "../errors.ts";
import type { Change, Log } from "../live/log.ts";
import type { Pass } from "../storage/device-store.ts";

/** The most devices that one seat can be open on, and the most requests for seats in one room. */
const MAX_DEVICES = 20;
const MAX_CLAIMS = 100;
/** A request that nobody has answered for this long can be replaced by another device's. */
const CLAIM_HOLDS_MS = 600_000;

/** Seats a token with a pass, which works once. A repeat with the same token changes nothing. */
export function usePass(log: Log, pass: Pass | undefined, tokenHash: string): Change | undefined {
  const seat = log.seatFor(pass?.giverHash);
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
  assertRoomFor(log.room, seat);
  const from = log.devices.get(pass?.giverHash)?.since;
  return { type: "device", seat: seat.seat, change: "passed", from, tokenHash, request };
}

/** Asks the other players to let a token into a seat, unless it has asked or has a seat. */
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
  if (
    openClaims(room).some(
      (open) => open.seat === number && Math.abs(Date.now() - open.time) < CLAIM_HOLDS_MS,
    )
  ) {
    throw notNow(`Another device has just asked for ${seat.name}'s seat.`);
  }
  if (room.deviceNews.filter(({ change }) => change === "asked").length >= MAX_CLAIMS) {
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
  id: number,
  isAdmitted: boolean,
): Change | undefined {
  const open = openClaims(room).find((news) => news.id === id);
  return (
    open && {
      type: "device",
      seat: open.seat,
      change: isAdmitted ? "admitted" : "refused",
      by: asker.seat,
    }
  );
}

/** Shuts out every device that came to a seat after this one. So the first device always has the last word. */
export function reclaim(
  log: Log,
  { seat }: Seat,
  tokenHash: string | undefined,
): Change | undefined {
  const from = log.devices.get(tokenHash)?.since ?? 0;
  return laterDevices(log.room, seat, from).length > 0
    ? { type: "device", seat, change: "reclaimed", from }
    : undefined;
}

/** Refuses what can't be undone to a device that the seat's first device could not have stopped. */
export function assertOwnSeat(log: Log, tokenHash: string | undefined): void {
  if (!log.devices.get(tokenHash)?.isVouchedFor) return;
  throw notYours("Another player let this device in, so it can't give the seat up for good.");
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
  if (laterDevices(room, seat, 0).length + 1 < MAX_DEVICES) return;
  throw notNow(`A seat can be open on up to ${MAX_DEVICES} devices.`);
}
