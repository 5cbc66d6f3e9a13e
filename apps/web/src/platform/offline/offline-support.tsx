"use client";

import { useEffect } from "react";

/** Installs the service worker, where the browser has one, and lets a new release take over. */
export function OfflineSupport(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker
      .register("/serwist/sw.js", { scope: "/" })
      .then(({ waiting }) => {
        // No game on the home page needs the old release's code, so a new one can take over there.
        if (location.pathname === "/") waiting?.postMessage("take-over");
      })
      // Without it the site still works, though only online.
      .catch(() => undefined);
  }, []);
  return null;
}
