import { isSameName } from "@rattlecup/engine";
import { BACKED_UP } from "../backup/settings.ts";
import { chosenValue } from "../backup/transfer-settings.ts";
import { isSpent, readTicket, type Ticket } from "../online/ticket.ts";
import { checkSetting, type Settings } from "../settings/settings.ts";
import type { Seats } from "./device.ts";
import type { SharedValue } from "./merge-value.ts";
import { printOf } from "./seal.ts";

/** The settings that a copy holds, which are those of a backup. */
export function sharedSettings(settings: Settings): SharedValue[] {
  return Object.entries(BACKED_UP).map(([name, { setting, title, merge, prefer, onlyGrows }]) => ({
    label: `setting_${name}`,
    title,
    onlyGrows,
    origin: () => settings.originOf(setting),
    read: (wasShared) =>
      wasShared ? settings.stored(setting).value : chosenValue(settings, setting),
    check: (input) => checkSetting(setting, input),
    settle: (value, other) => (merge ?? prefer)?.(value, other) ?? value,
    write(value) {
      if (checkSetting(setting, value) === undefined)
        throw new Error("Your devices have more together than one can keep.");
      if (!settings.set(setting, value)) throw new Error("This device couldn't store it.");
    },
  }));
}

/** The label of a seat's item. Two devices may have different seats in one room. */
export function seatLabel({ code, token }: Ticket): string {
  return `seat_${code}_${printOf(token)}`;
}

/** A seat in one of the server's rooms. Held dice and unsent moves stay on their own device. */
export function sharedSeat(seats: Seats, server: string, label: string): SharedValue {
  const own = (): Ticket | undefined => seats.on(server).find((it) => seatLabel(it) === label);
  const shared = (ticket: Ticket | undefined): Ticket | undefined =>
    ticket && { ...ticket, server, holds: undefined, outbox: undefined };
  return {
    label,
    title: "a seat in a room",
    origin: () => 0,
    read: () => shared(own()),
    check(input) {
      try {
        return shared(readTicket(JSON.stringify(input)));
      } catch {
        return undefined;
      }
    },
    settle: (value) => value,
    write(value) {
      const [ticket, old] = [value as Ticket, own()];
      const isOutranked = seats.on(server).some((held) => outranks(held, ticket));
      if (old || !(isOutranked || isSpent(ticket)))
        seats.save({ ...ticket, holds: old?.holds, outbox: old?.outbox });
    },
  };
}

/** A device goes on with its own seat in a room, unless the other is a later one of the same person. */
function outranks(held: Ticket, other: Ticket): boolean {
  if (held.code !== other.code || held.goneAt !== undefined) return false;
  const isOwnersNow = other.goneAt === undefined && !other.isStandIn;
  return !(isOwnersNow && isSameName(held.name, other.name) && other.joinedAt > held.joinedAt);
}
