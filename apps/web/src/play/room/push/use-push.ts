import { useAnswer } from "@rattlecup/client/react";
import { WANTS_PUSH } from "@rattlecup/client/settings";
import { messageOf } from "@rattlecup/client/text";
import { useEffect, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import { allTickets, readableTicketFor } from "../../../platform/storage/tickets.ts";
import type { RoomProps } from "../use-room.ts";
import { canPush, pushKeyFor, subscribe, unsubscribe } from "./subscription.ts";
import { useSeen } from "./use-seen.ts";

const BLOCKED =
  "Notifications are blocked for this site. Allow them in the browser's settings, and try again.";

/** Notifications for the seat in one room. */
export interface Push {
  /** Whether both this browser and this site can do it. */
  readonly isPossible: boolean;
  readonly isOn: boolean;
  /** Whether the player has yet to say yes or no. */
  readonly isUnasked: boolean;
  readonly problem?: string;
  readonly turn: (isOn: boolean) => Promise<void>;
}

/** Keeps a room subscribed while its player wants notifications. */
export function usePush({ view }: RoomProps): Push {
  const { room, me } = view;
  const [wanted, setWanted] = useState(() => settings.get(WANTS_PUSH));
  const [problem, setProblem] = useState<string>();
  const code = me && canPush() && !room.game?.isOver ? room.code : undefined;
  const { value: key } = useAnswer(code, async (code) => {
    const ticket = readableTicketFor(code);
    return ticket ? pushKeyFor(ticket) : null;
  });
  const isOn = wanted === true && canPush() && Notification.permission === "granted";
  useSeen(view, isOn);

  useEffect(() => {
    const ticket = isOn && code && readableTicketFor(code);
    if (ticket && key)
      subscribe(ticket, key).catch((error: unknown) => setProblem(messageOf(error)));
  }, [isOn, code, key]);

  const turn = async (isWanted: boolean): Promise<void> => {
    // Safari asks only if this is the first thing that a tap does.
    const isBlocked = isWanted && (await Notification.requestPermission()) !== "granted";
    setProblem(isBlocked ? BLOCKED : undefined);
    settings.set(WANTS_PUSH, isWanted && !isBlocked);
    setWanted(settings.get(WANTS_PUSH));
    const tickets = allTickets().filter(({ isOver }) => !isOver);
    if (!isWanted && isOn) await unsubscribe(tickets);
  };
  return {
    isPossible: Boolean(key),
    isOn: isOn && !problem,
    isUnasked: wanted === undefined,
    problem,
    turn,
  };
}
