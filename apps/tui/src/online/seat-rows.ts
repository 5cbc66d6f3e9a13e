import { isConnected, seatNotes } from "@rattlecup/client/online";
import { mayRemove, whyClosed } from "@rattlecup/protocol";
import { useShell } from "../app/context.ts";
import { connecting } from "./connecting.tsx";
import type { RoomProps, RoomRow } from "./room-props.ts";

/** A row for each seat, after one that offers a seat to someone who is watching. */
export function useSeatRows({ client, view, room, doors }: RoomProps): RoomRow[] {
  const { go } = useShell();
  const rows = room.seats.map((seat) => ({
    id: `seat ${seat.seat}`,
    label: `${isConnected(seat, view.presence) ? "●" : "○"} ${seat.name}`,
    detail: seatNotes(seat, view).join(", "),
    remove: mayRemove(room, view.me, seat) ? () => void client.remove(seat.seat) : undefined,
  }));
  if (view.me || whyClosed(room)) return rows;
  const sit = (): void => go(connecting(doors.enterRoom(client.address)));
  return [{ id: "sit", label: "Take a seat", choose: sit }, ...rows];
}
