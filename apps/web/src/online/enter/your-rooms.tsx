import { gameTitle } from "@rattlecup/client/games";
import type { Ticket } from "@rattlecup/client/online";
import { listOf } from "@rattlecup/client/text";
import type { RoomKind } from "@rattlecup/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Paper } from "../../ui/paper.tsx";
import { roomHref } from "../room-href.ts";
import { forgetTicket } from "../tickets.ts";
import { type Glance, glanceAt } from "./glance.ts";
import { useOpenTickets } from "./use-open-tickets.ts";
import styles from "./your-rooms.module.css";

/** The rooms that this browser has a seat in, and whose turn it is in each. */
export function YourRooms({
  title = "Your rooms",
  kind,
}: {
  title?: string;
  kind?: RoomKind;
}): ReactNode {
  const tickets = useOpenTickets();
  const [glances, setGlances] = useState<Readonly<Record<string, Glance | "gone">>>({});
  useEffect(() => {
    const look = async (ticket: Ticket): Promise<void> => {
      const glance = await glanceAt(ticket);
      if (!glance) forgetTicket(ticket.code);
      setGlances((others) => ({ ...others, [ticket.code]: glance ?? "gone" }));
    };
    for (const ticket of tickets) void look(ticket);
  }, [tickets]);

  const rooms = tickets.flatMap((ticket) => {
    const glance = glances[ticket.code];
    return glance === "gone" || ticket.game !== (kind ?? ticket.game) ? (
      []
    ) : (
      <Room key={ticket.code} ticket={ticket} glance={glance} />
    );
  });
  if (rooms.length === 0) return null;
  return (
    <Paper className={styles.rooms}>
      <h2>{title}</h2>
      <ul>{rooms}</ul>
    </Paper>
  );
}

function Room({ ticket, glance }: { ticket: Ticket; glance?: Glance }): ReactNode {
  const rivals = listOf(glance?.rivals ?? []);
  return (
    <li>
      <a href={roomHref(ticket.code)}>
        <span className={styles.what}>
          <b>{gameTitle(ticket.game)}</b>{" "}
          <small>{rivals ? `${ticket.code}, with ${rivals}` : ticket.code}</small>
        </span>{" "}
        <span className={glance?.isMyTurn ? styles.yours : styles.standing}>
          {glance?.standing}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}
