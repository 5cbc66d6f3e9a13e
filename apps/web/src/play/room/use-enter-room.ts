import type { Ticket } from "@rattlecup/client/online";
import { messageOf } from "@rattlecup/client/text";
import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { keepTicket } from "../../platform/storage/tickets.ts";
import { roomHref } from "./room-href.ts";

/** The way into a room, and how the last try went. */
export interface EnterRoom {
  readonly isBusy: boolean;
  readonly problem?: string;
  /** Gets a seat and opens its room. A second tap meanwhile does nothing. */
  readonly enter: (takeSeat: () => Promise<Ticket | undefined>) => void;
}

/** Takes a seat in a room and goes there. */
export function useEnterRoom(): EnterRoom {
  const router = useRouter();
  const [isBusy, startTransition] = useTransition();
  const [problem, setProblem] = useState<string>();
  const enter: EnterRoom["enter"] = (takeSeat) => {
    if (isBusy) return;
    setProblem(undefined);
    startTransition(async () => {
      try {
        const ticket = await takeSeat();
        if (!ticket) return;
        keepTicket(ticket);
        // Loading a whole page would lose the seat where storage is blocked.
        startTransition(() => router.push(roomHref(ticket.code)));
      } catch (error) {
        setProblem(messageOf(error));
      }
    });
  };
  return { isBusy, problem, enter };
}
