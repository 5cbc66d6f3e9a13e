import { isConnected, seatNotes } from "@rattlecup/client/online";
import { whyClosed } from "@rattlecup/protocol";
import { useShell } from "../app/context.ts";
import { connecting } from "./connecting.tsx";
import { enterRoom } from "./enter.tsx";
import type { SheetRow } from "./room-sheet.tsx";
import type { RoomProps } from "./use-room.ts";

/** A row for each seat, after one that offers a seat to someone who is watching. */
export function useSeatRows({ client, view, room }: RoomProps): SheetRow[] {
  const { go } = useShell();
  const canRemove = view.isHost && (!room.game || room.kind === "night");
  const rows = room.seats.map((seat) => ({
    id: `seat ${seat.seat}`,
    label: `${isConnected(seat, view.presence) ? "●" : "○"} ${seat.name}`,
    detail: seatNotes(seat, view).join(", "),
    remove: canRemove && seat !== view.me ? () => void client.remove(seat.seat) : undefined,
  }));
  if (view.me || whyClosed(room)) return rows;
  const sit = (): void => go(connecting(enterRoom(client.address)));
  return [{ id: "sit", label: "Take a seat", choose: sit }, ...rows];
}
