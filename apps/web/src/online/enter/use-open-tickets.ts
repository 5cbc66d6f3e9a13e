import type { Ticket } from "@rattlecup/client/online";
import { useEffect, useState } from "react";
import { openTickets } from "../tickets.ts";

/** This browser's seats in unfinished games, read afresh whenever the page comes back into view. */
export function useOpenTickets(): readonly Ticket[] {
  const [tickets, setTickets] = useState<readonly Ticket[]>([]);
  useEffect(() => {
    const read = (): void => {
      if (!document.hidden) setTickets(openTickets());
    };
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, []);
  return tickets;
}
