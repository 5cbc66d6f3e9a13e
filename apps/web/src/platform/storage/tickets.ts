import { isSpent, readTicket, type Ticket } from "@rattlecup/client/online";
import { DEVICE_KEY } from "@rattlecup/client/settings";
import { randomHex } from "@rattlecup/protocol";
import { noteStored } from "./changes.ts";
import { availableStorage, settings } from "./settings.ts";

const PREFIX = "rattlecup:1:seat:";

/** Where storage is blocked or full, a seat lasts until the page is loaded again. */
const unstored = new Map<string, Ticket>();

/** This browser's seat in a room. Throws a sentence if what is stored can't be read. */
export function ticketFor(code: string): Ticket | undefined {
  const text = availableStorage()?.getItem(PREFIX + code);
  const ticket = unstored.get(code) ?? (text ? readTicket(text) : undefined);
  // A site talks only to itself, whatever address a ticket was first stored under.
  return ticket && { ...ticket, server: location.origin };
}

/** Remembers a seat, and says whether it will outlast a reload. */
export function keepTicket(ticket: Ticket): boolean {
  try {
    localStorage.setItem(PREFIX + ticket.code, JSON.stringify(ticket));
    unstored.delete(ticket.code);
    noteStored();
    return true;
  } catch {
    unstored.set(ticket.code, ticket);
    return false;
  }
}

/** Forgets the seat in a room. */
export function forgetTicket(code: string): void {
  unstored.delete(code);
  availableStorage()?.removeItem(PREFIX + code);
}

/** This browser's own secret, from which its tokens are made. */
export function deviceKey(): string {
  const key = settings.get(DEVICE_KEY) ?? randomHex();
  settings.set(DEVICE_KEY, key);
  return key;
}

/** This browser's seats, newest first. Those in long-finished games are cleared away. */
export function allTickets(): Ticket[] {
  const keys = Object.keys(availableStorage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const codes = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  const tickets = [...codes].flatMap((code) => readableTicketFor(code) ?? []);
  for (const ticket of tickets) if (isSpent(ticket)) forgetTicket(ticket.code);
  return tickets.filter((ticket) => !isSpent(ticket)).sort((a, b) => b.joinedAt - a.joinedAt);
}

/** Like {@link ticketFor}, but one that can't be read counts as none, and is left alone. */
export function readableTicketFor(code: string): Ticket | undefined {
  try {
    return ticketFor(code);
  } catch {
    return undefined;
  }
}
