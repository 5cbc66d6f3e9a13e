"use client";

import { gameTitle } from "@rattlecup/client/games";
import { count } from "@rattlecup/client/text";
import type { ReactNode } from "react";
import { ButtonLink } from "../../ui/button.tsx";
import { roomHref } from "../room-href.ts";
import { useOpenTickets } from "./use-open-tickets.ts";

/** The way back to the latest room with a seat in it, or the children if there is none. */
export function BackToRoom({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  const [ticket] = useOpenTickets();
  if (!ticket) return children;
  return (
    <ButtonLink variant="primary" size="large" className={className} href={roomHref(ticket.code)}>
      Continue: {gameTitle(ticket.game)}
      <small>
        Room {ticket.code}, as {ticket.name}
      </small>
    </ButtonLink>
  );
}

/** How many rooms are keeping a seat for this browser, or the children if none is. */
export function SeatsKept({ children }: { children: ReactNode }): ReactNode {
  const { length } = useOpenTickets();
  return length === 0 ? children : `You have a seat waiting in ${count(length, "room")}`;
}
