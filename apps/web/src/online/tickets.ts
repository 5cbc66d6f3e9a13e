import { isSpent, readTicket, type Ticket } from "@rattlecup/client/online";

const PREFIX = "rattlecup:1:seat:";

/** Where storage is blocked or full, a seat lasts until the page is loaded again. */
const unstored = new Map<string, Ticket>();

/** This browser's seat in a room. Throws a sentence if what is stored can't be read. */
export function ticketFor(code: string): Ticket | undefined {
  const text = storage()?.getItem(PREFIX + code);
  return unstored.get(code) ?? (text ? readTicket(text) : undefined);
}

/** Remembers a seat, and says whether it will outlast a reload. */
export function keepTicket(ticket: Ticket): boolean {
  try {
    localStorage.setItem(PREFIX + ticket.code, JSON.stringify(ticket));
    unstored.delete(ticket.code);
    return true;
  } catch {
    unstored.set(ticket.code, ticket);
    return false;
  }
}

/** Forgets the seat in a room. */
export function forgetTicket(code: string): void {
  unstored.delete(code);
  storage()?.removeItem(PREFIX + code);
}

/** The seats in games not yet seen to end, newest first. Long-finished ones are cleared away. */
export function openTickets(): Ticket[] {
  const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const codes = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  const tickets = [...codes].flatMap((code) => readableTicketFor(code) ?? []);
  for (const ticket of tickets) if (isSpent(ticket)) forgetTicket(ticket.code);
  return tickets.filter(({ isOver }) => !isOver).sort((a, b) => b.joinedAt - a.joinedAt);
}

/** Like {@link ticketFor}, but one that can't be read counts as none, and is left alone. */
export function readableTicketFor(code: string): Ticket | undefined {
  try {
    return ticketFor(code);
  } catch {
    return undefined;
  }
}

function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
