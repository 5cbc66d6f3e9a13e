import { allowsRematch } from "@rattlecup/protocol";
import { playAgainKey } from "../../play/game-screen.ts";
import type { RoomProps } from "../../play/room/room-props.ts";
import type { Bindings } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";
import { connecting } from "./connecting.tsx";

/** The keys that a room adds to a game: for a silent seat, for one's own, and for a rematch. */
export function useRoomKeys({ client, view, room, navigation }: RoomProps): Bindings {
  const { go, tickets } = useShell();
  const { ownSeat: me, silent, isBusy, isReplaced } = view;
  const next = room.rematch ? { ...client.address, code: room.rematch } : undefined;

  const rematch = async (): Promise<void> => {
    if (next && !me) go(navigation.watchRoom(next));
    else if (next && tickets.find(next)) go(connecting(navigation.enterRoom(next, me?.name)));
    else if (!isBusy) {
      const ticket = await client.rematch();
      if (ticket) go(navigation.sitDown(ticket));
    }
  };
  if (room.game?.isOver) {
    const label = next ? `${me ? "join" : "watch"} the rematch` : "rematch";
    const canRematch = allowsRematch(room) && (me ?? next) !== undefined;
    return [canRematch && { ...playAgainKey(() => void rematch()), label }];
  }
  return [
    silent && {
      keys: ["c"],
      label: "let the computer stand in",
      run: () => void client.handOver(silent.seat),
    },
    isReplaced && {
      keys: ["t"],
      label: "take your seat back",
      run: () => void client.takeBack(),
    },
  ];
}
