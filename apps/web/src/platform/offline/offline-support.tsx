"use client";

import { useEffect } from "react";
import { QUIET } from "../copy/quiet.ts";

/** Installs the service worker, where the browser has one, and lets a new release take over. */
export function OfflineSupport(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    const quiet = new Promise((resolve) => addEventListener(QUIET, resolve, { once: true }));
    navigator.serviceWorker
      .register("/serwist/sw.js", { scope: "/" })
      .then(async ({ waiting }) => {
        // Once it is quiet, the home page needs no more of the old release, so a new one can take over.
        await quiet;
        if (location.pathname === "/") waiting?.postMessage("take-over");
      })
      // Without it the site still works, though only online.
      .catch(() => undefined);
  }, []);
  return null;
}
