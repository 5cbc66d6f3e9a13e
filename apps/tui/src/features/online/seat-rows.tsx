import { isConnected, seatNotes } from "@rattlecup/client/online";
import { claimableSeats, mayRemove, stillMissing, whyClosed } from "@rattlecup/protocol";
import type { RoomProps, RoomRow } from "../../play/room/room-props.ts";
import { useShell } from "../../ui/shell.ts";
import { connecting } from "./connecting.tsx";
import { PassScreen } from "./pass-screen.tsx";

/** A row for each seat and each missing person, and then for what can be done about one's own seat. */
export function useSeatRows(props: RoomProps): RoomRow[] {
  const { client, view, room, navigation } = props;
  const { go } = useShell();
  const { me, ownSeat, isHost } = view;
  const sit = (): void => go(connecting(navigation.enterRoom(client.address)));
  const canSit =
    !me &&
    view.place?.standing !== "removed" &&
    (!whyClosed(room) || (claimableSeats(room).length > 0 && !room.game?.isOver));
  const rows: (RoomRow | false | undefined)[] = [
    canSit && { id: "sit", label: whyClosed(room) ? "I have a seat" : "Take a seat", choose: sit },
    ...room.seats.map((seat) => ({
      id: `seat ${seat.seat}`,
      label: `${isConnected(seat, view.presence) ? "●" : "○"} ${seat.name}`,
      detail: seatNotes(seat, view).join(", "),
      note:
        room.game && seatNotes(seat, view).length > 1
          ? `${seat.name}: ${seatNotes(seat, view).join(", ")}.`
          : undefined,
      remove: mayRemove(room, ownSeat, seat) ? () => void client.remove(seat.seat) : undefined,
    })),
    ...stillMissing(room).map((name) => ({
      id: `missing ${name}`,
      label: `  ${name}`,
      detail: "not here yet",
    })),
    ...(isHost && !room.game ? room.removed : []).map(({ seat, name }) => ({
      id: `removed ${seat}`,
      label: `× ${name}`,
      detail: "removed",
      note: "Enter lets them join again.",
      choose: () => void client.readmit(seat),
    })),
  ];
  return rows.filter((row) => !!row);
}

/** The rows that carry a seat to another device, and shut other devices out. */
export function deviceRows(props: RoomProps): (RoomRow | false | undefined)[] {
  const { client, view } = props;
  return [
    view.ownSeat && {
      id: "pass",
      label: "Another device",
      note: "Get a code that opens your seat on a phone, or in another terminal.",
      screen: (onBack) => <PassScreen {...props} onBack={onBack} />,
    },
    view.canReclaim && {
      id: "reclaim",
      label: "Only this device",
      note: "Close your seat to stand-ins, and to devices that came after this one.",
      choose: () => void client.reclaim(),
    },
  ];
}
