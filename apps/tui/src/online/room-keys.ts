import { useShell } from "../app/context.ts";
import { playAgainKey } from "../game/game-screen.ts";
import type { Bindings } from "../ui/bindings.ts";
import { enterRoom, sitDown, watchRoom } from "./enter.tsx";
import type { RoomProps } from "./use-room.ts";

/** The keys that a room adds to a game: for a silent seat, for one's own, and for a rematch. */
export function useRoomKeys({ client, view, room }: RoomProps): Bindings {
  const { go, tickets } = useShell();
  const { me, silent, isBusy } = view;
  const isOver = room.game?.isOver === true;
  const next = room.rematch ? { ...client.address, code: room.rematch } : undefined;

  const rematch = async (name: string): Promise<void> => {
    if (next && tickets.find(next, name)) return go(enterRoom(next, name));
    const ticket = await client.rematch();
    if (ticket) go(sitDown(ticket));
  };
  if (isOver && room.kind === "night") return [];
  if (isOver && me)
    return [{ ...playAgainKey(() => void (isBusy || rematch(me.name))), label: "rematch" }];
  if (isOver)
    return [next && { ...playAgainKey(() => go(watchRoom(next))), label: "watch rematch" }];
  return [
    silent && {
      keys: ["c"],
      label: "let the computer stand in",
      run: () => void client.handOver(silent.seat),
    },
    me?.isAway && { keys: ["t"], label: "take your seat back", run: () => void client.takeBack() },
  ];
}
