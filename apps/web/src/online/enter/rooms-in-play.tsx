"use client";

import type { RoomKind } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { lazyPart } from "../../ui/lazy-part.tsx";
import { useOpenTickets } from "./use-open-tickets.ts";

const YourRooms = lazyPart(async () => (await import("./your-rooms.tsx")).YourRooms);

/** This browser's unfinished rooms, or those of one kind. Their code loads only if there are any. */
export function RoomsInPlay({ title, kind }: { title: string; kind?: RoomKind }): ReactNode {
  const hasAny = useOpenTickets().some(({ game }) => game === (kind ?? game));
  return hasAny && <YourRooms title={title} kind={kind} />;
}
