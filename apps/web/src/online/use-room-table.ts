import type { Game } from "@rattlecup/engine";
import type { RoomClient } from "@rattlecup/table/online/room-client";
import { RoomTable } from "@rattlecup/table/online/room-table";
import { useEffect, useMemo } from "react";

/** The running table of a room whose game has started. */
export function useRoomTable<G extends Game>(client: RoomClient): RoomTable<G> {
  const table = useMemo(() => new RoomTable<G>(client), [client]);
  useEffect(() => table.start(), [table]);
  return table;
}
