import { useEffect } from "react";
import { closeNotifications } from "../../../platform/offline/notifications.ts";
import { readableTicketFor } from "../../../platform/storage/tickets.ts";
import type { RoomProps } from "../use-room.ts";
import { leaveRoom } from "./subscription.ts";
import { closeStaleTurns } from "./upkeep.ts";

/** Takes down what a room's player has seen or dealt with, while notifications are on. */
export function useSeen({ room }: RoomProps["view"], isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const takeDown = async (): Promise<void> => {
      if (document.hidden) return closeStaleTurns();
      await closeNotifications(await navigator.serviceWorker.ready, room.code);
    };
    // What can't be done now is done at the room's next change.
    const onChange = (): void => void takeDown().catch(() => undefined);
    onChange();
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, [isOn, room]);

  // Someone who has watched the game end must not be told so when they leave.
  const ended = isOn && room.game?.isOver ? room.code : undefined;
  useEffect(() => {
    const ticket = ended && readableTicketFor(ended);
    if (ticket && !document.hidden) leaveRoom(ticket).catch(() => undefined);
  }, [ended]);
}
