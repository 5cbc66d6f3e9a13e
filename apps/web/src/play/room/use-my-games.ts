import { MyGames, type MyGamesView } from "@rattlecup/client/online";
import { useSyncExternalStore } from "react";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { TAKEN } from "../../platform/storage/changes.ts";
import { allTickets, keepTicket } from "../../platform/storage/tickets.ts";

/** This browser's games by link. Every part of a page shares the one list. */
export const myGames: MyGames = new MyGames({ all: allTickets, save: keepTicket }, browserStore);

const NONE: MyGamesView = { games: [] };
let readers = 0;
let stop: (() => void) | undefined;

/** The list, kept up to date while the page is in view. */
export function useMyGames(): MyGamesView {
  return useSyncExternalStore(subscribe, myGames.getView, () => NONE);
}

function subscribe(listener: () => void): () => void {
  const unsubscribe = myGames.subscribe(listener);
  if (readers++ === 0) {
    document.addEventListener("visibilitychange", steer);
    addEventListener("online", steer);
    addEventListener(TAKEN, steer);
    steer();
  }
  return () => {
    unsubscribe();
    if (--readers === 0) steer();
  };
}

function steer(): void {
  stop?.();
  stop = readers > 0 && !document.hidden ? myGames.follow() : undefined;
}
