"use client";

import { useEffect } from "react";

/** Keeps notifications working and up to date, whenever any page of the site comes into view. */
export function PushUpkeep(): null {
  useEffect(() => {
    const keepUp = (): void => {
      if (document.hidden || globalThis.Notification?.permission !== "granted") return;
      import("./upkeep.ts")
        .then(({ renewRooms, closeStaleTurns }) => Promise.all([renewRooms(), closeStaleTurns()]))
        // The browser may be offline, and the next visit tries again.
        .catch(() => undefined);
    };
    keepUp();
    document.addEventListener("visibilitychange", keepUp);
    return () => document.removeEventListener("visibilitychange", keepUp);
  }, []);
  return null;
}
