import type { RoomEvent } from "./events.ts";
import { roomRules } from "./games/kinds.ts";
import {
  canLead,
  type DeviceNews,
  hostOf,
  type Room,
  type Seat,
  type SeatDevices,
} from "./room.ts";

const ONE_DEVICE: SeatDevices = { later: [] };

/** What a room knows of a seat's devices. */
export function devicesOf({ devices }: Room, seat: number): SeatDevices {
  return devices[seat] ?? ONE_DEVICE;
}

/** What a `device` event changes in a room. */
export function devicesAfter(
  room: Room,
  { type, ...event }: Extract<RoomEvent, { type: "device" }>,
): Pick<Room, "devices" | "deviceNews"> {
  const before = devicesOf(room, event.seat);
  // Stored rooms may have passes that a stand-in made, and those give no more than it had.
  const isStandIn =
    event.change === "admitted"
      ? event.by !== event.seat
      : event.change === "passed" && isStandInSince(room, event.seat, event.from);
  const news = { ...event, id: room.length + 1, isStandIn };
  const devices = { ...room.devices, [event.seat]: { ...before, ...changesBy(news, before) } };
  return { devices, deviceNews: news };
}

function changesBy(news: DeviceNews, { later, isOwnerOnly }: SeatDevices): Partial<SeatDevices> {
  const { seat, by, from = 0 } = news;
  switch (news.change) {
    case "asked":
      return { claim: news };
    case "refused":
      return { claim: undefined, isOwnerOnly: isOwnerOnly || by === seat };
    case "admitted":
      return { claim: undefined, later: [...later, news], lastChange: news };
    case "passed":
      return { later: [...later, news], lastChange: news };
    case "returned":
      return { later: later.filter(({ isStandIn }) => !isStandIn), lastChange: news };
    case "reclaimed":
      return {
        claim: undefined,
        later: later.filter(({ id, isStandIn }) => id === from || (id < from && !isStandIn)),
        lastChange: news,
        isOwnerOnly: isOwnerOnly || later.some(({ isStandIn }) => isStandIn),
      };
  }
}

/** Whether the device that came to a seat with that event is only a stand-in there. */
export function isStandInSince(room: Room, seat: number, since: number | undefined): boolean {
  return devicesOf(room, seat).later.some(({ id, isStandIn }) => id === since && isStandIn);
}

/** Whether a device that another player let in is playing a seat. */
export function hasStandIn(room: Room, seat: number): boolean {
  return devicesOf(room, seat).later.some(({ isStandIn }) => isStandIn);
}

/** The devices that an owner's device can shut out: every stand-in, and all that came after it. */
export function reclaimableBy(room: Room, seat: number, since: number): DeviceNews[] {
  return devicesOf(room, seat).later.filter(({ id, isStandIn }) => id > since || isStandIn);
}

/** Why nobody can ask for a seat from another device, if they can't. */
export function whyUnclaimable(room: Room, seat: Seat): string | undefined {
  if (seat.bot) return `That is a ${seat.bot === "custom" ? "bot" : "computer"}'s seat.`;
  if (roomRules(room.kind).seating === "roster")
    return "At a Bunco night, ask the host to free your name.";
  if (seat.hasResigned) return `${seat.name} has resigned.`;
  if (!room.game && seat === hostOf(room)) {
    return "Before the game starts, only the host's own device can pass the host's seat on.";
  }
  const hasOthers = room.seats.some((other) => other !== seat && !other.bot);
  return hasOthers ? undefined : "There is no other player to let you in.";
}

/** The seats that someone at another device can ask for. */
export function claimableSeats(room: Room): Seat[] {
  return room.seats.filter((seat) => !whyUnclaimable(room, seat));
}

/** Whether the other players could let a stand-in into a seat, once its owner kept them waiting. */
export function allowsStandIn(room: Room, { seat, hasResigned }: Seat): boolean {
  return room.game?.isOver === false && !hasResigned && !devicesOf(room, seat).isOwnerOnly;
}

/**
 * Whether a seat's owner can let a device into a seat. They can always let one into their own. They
 * can let a stand-in into another seat only when they could leave that seat to the computer.
 */
export function mayAdmit(room: Room, asker: Seat, seat: Seat, silent: number | undefined): boolean {
  if (asker.seat === seat.seat) return true;
  return canLead(asker) && allowsStandIn(room, seat) && (seat.isAway || seat.seat === silent);
}

/** The requests that a seat's owner can grant now, with the one for their own seat first. */
export function claimsFor(room: Room, asker: Seat, silent: number | undefined): DeviceNews[] {
  return [asker, ...room.seats.filter(({ seat }) => seat !== asker.seat)]
    .filter((seat) => mayAdmit(room, asker, seat, silent))
    .flatMap(({ seat }) => devicesOf(room, seat).claim ?? []);
}
