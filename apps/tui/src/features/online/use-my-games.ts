import { type ListedGame, MyGames, type MyGamesView } from "@rattlecup/client/online";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { Opener } from "../../platform/services.ts";
import { useShell } from "../../ui/shell.ts";
import { useSync } from "../../ui/use-sync.ts";
import { connecting } from "./connecting.tsx";
import { rejoin } from "./rejoin.ts";

/** This terminal's games by link, kept up to date for as long as the component is shown. */
export function useMyGames(): [MyGames, MyGamesView] {
  const { tickets, store } = useShell();
  const [list] = useState(() => new MyGames(tickets, store));
  const [arrivals, setArrivals] = useState(0);
  useSync(() => setArrivals(arrivals + 1));
  // It starts afresh when a seat may have come from another device.
  useEffect(() => list.follow(), [list, arrivals]);
  return [list, useSyncExternalStore(list.subscribe, list.getView)];
}

/** A game's row in a menu: how it stands, what it is, and the way into it. */
export function rowFor({ ticket, title, standing, note, rematch, waitsForMe }: ListedGame): {
  id: string;
  label: string;
  detail: string;
  open: Opener;
} {
  const toRematch: Opener = async (services) =>
    (await import("./enter.tsx")).enterRoom(
      { server: ticket.server, code: rematch ?? "" },
      ticket.name,
    )(services);
  return {
    id: ticket.token,
    label: `${waitsForMe ? "● " : ""}${standing || "Rejoin"}`,
    detail: [title, note ?? `room ${ticket.code}`].join(", "),
    open: connecting(rematch ? toRematch : rejoin(ticket)),
  };
}
