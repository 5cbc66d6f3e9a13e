import { roomRules } from "./games/kinds.ts";
import { type DeviceNews, hostOf, type Room, type Seat, seatIn } from "./room.ts";

/** The requests for a seat, such as "I am Dee", that nobody has answered yet. A seat has one at most. */
export function openClaims(room: Room): DeviceNews[] {
  const latest = new Map<number, DeviceNews>();
  for (const news of room.deviceNews) {
    if (news.change !== "passed") latest.set(news.seat, news);
  }
  return [...latest.values()].filter(
    ({ change, seat }) => change === "asked" && seatIn(room, seat),
  );
}

/** Why nobody can ask for a seat from another device, if they can't. */
export function whyUnclaimable(room: Room, seat: Seat): string | undefined {
  if (seat.bot) return "That is a computer's seat.";
  if (roomRules(room.kind).seating === "roster")
    return "At a Bunco night, ask the host to free your name.";
  // Or a stranger could let himself in from a second browser, and take the lobby over.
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

/** The devices that came to a seat after the event with that id, and have not been shut out since. */
export function laterDevices({ deviceNews }: Room, seat: number, since: number): DeviceNews[] {
  let devices: DeviceNews[] = [];
  for (const news of deviceNews.filter((news) => news.seat === seat)) {
    if (news.change === "passed" || news.change === "admitted") devices.push(news);
    if (news.change === "reclaimed") devices = devices.filter(({ id }) => id <= (news.from ?? 0));
  }
  return devices.filter(({ id }) => id > since);
}
