import { isConnected, seatNotes } from "@rattlecup/table/online/words";
import type { SheetRow } from "./room-sheet.tsx";
import type { RoomProps } from "./use-room.ts";

/** A row for each seat. The host can remove the others from a lobby, or at any time in a night. */
export function seatRows({ client, view, room }: RoomProps): SheetRow[] {
  const canRemove = view.isHost && (!room.game || room.kind === "night");
  return room.seats.map((seat) => ({
    id: `seat ${seat.seat}`,
    label: `${isConnected(seat, view.presence) ? "●" : "○"} ${seat.name}`,
    detail: seatNotes(seat, view).join(", "),
    remove: canRemove && seat !== view.me ? () => void client.remove(seat.seat) : undefined,
  }));
}
