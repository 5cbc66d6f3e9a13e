import { isSameName } from "@rattlecup/engine";
import type { VariantConfig } from "@rattlecup/engine/yahtzee";
import {
  claimsFor,
  computerTurnsOf,
  hostOf,
  isAttended,
  type Room,
  type RoomSummary,
  readCode,
  reclaimableBy,
  roomRules,
  type Seat,
  seatIn,
  seatToMove,
  statusOf,
} from "@rattlecup/protocol";
import type { Hub } from "../live/hub.ts";
import type { LiveRoom } from "../live/live-room.ts";
import { hashOf } from "../play/secrets.ts";
import { silentSeat } from "../play/turns.ts";
import { json } from "./answers.ts";
import { BODIES, checked } from "./bodies.ts";
import type { Call } from "./calls.ts";

/** Says how each of a device's rooms stands, in the order asked. */
export async function summarizeRooms({ hub, address, body }: Call): Promise<Response> {
  const rooms: RoomSummary[] = [];
  for (const { code, token } of checked(BODIES.summaries, body).seats) {
    const live = await current(hub, readCode(code));
    const summary =
      typeof live === "object" ? await summarize(hub, live, hashOf(token)) : undefined;
    if (!summary) await hub.limits.countGuess(address, live === "expired");
    rooms.push(summary ?? { status: live === "expired" ? live : "gone", rivals: [] });
  }
  return json({ rooms });
}

async function current(
  hub: Hub,
  code: string | undefined,
): Promise<LiveRoom | "expired" | undefined> {
  const live = code === undefined ? undefined : await hub.rooms.find(code);
  if (typeof live === "object") await live.catchUp();
  return live;
}

async function summarize(
  hub: Hub,
  live: LiveRoom,
  tokenHash: string,
): Promise<RoomSummary | undefined> {
  const { log, room } = live;
  const seat = log.seatFor(tokenHash);
  if (!seat) return undefined;
  hub.computers.plan(live);
  const mover = seatToMove(room);
  const rivals =
    roomRules(room.kind).seating === "roster" ? [] : room.seats.filter((other) => other !== seat);
  const isOwner = log.ownSeatFor(tokenHash) !== undefined;
  const [claim] = isOwner ? claimsFor(room, seat, silentSeat(log, hub.moveTimeouts)?.seat) : [];
  const others = isOwner ? reclaimableBy(room, seat.seat, log.placeOf(tokenHash).since ?? 0) : [];
  const next = await current(hub, room.rematch);
  const { variant }: Partial<VariantConfig> = room.setup;
  return {
    status: statusOf(room),
    variant: variant && { name: variant.name },
    rivals: rivals.map(({ name }) => name),
    mover: mover === seat ? undefined : mover?.name,
    isMyTurn: mover === seat && isAttended(seat),
    isHost: hostOf(room) === seat,
    isAway: seat.isAway,
    hasResigned: seat.hasResigned,
    computerTurns: computerTurnsOf(room, seat),
    asking: seatIn(room, claim?.seat)?.name,
    laterDevice: others.at(-1)?.id,
    rematch:
      isOwner && typeof next === "object" && awaits(next.room, seat) ? room.rematch : undefined,
  };
}

function awaits({ game, seats, removed }: Room, { name }: Seat): boolean {
  return !game && ![...seats, ...removed].some((other) => isSameName(other.name, name));
}
