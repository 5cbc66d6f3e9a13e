"use client";

import { useEffect, useEffectEvent, useLayoutEffect } from "react";

/**
 * The first overlay to open, such as a dialog, pushes a history entry after the page's own, for Back
 * to pop. Closing the overlay another way leaves that entry for the next one, because going back
 * from code would cancel a link or a reload that follows at once.
 */
type Entry = "page" | "overlay";

/** How to close each open overlay, with the topmost last. */
const overlays: (() => void)[] = [];
/** Each page's latest address, by its path. Entering a room changes the page without loading one. */
const addresses = new Map<string, string>();

function currentEntry(): Entry | undefined {
  return history.state?.entry;
}

/** Changes the page's address without adding to the browser's history. */
export function setAddress(url: string): void {
  history.replaceState({ entry: currentEntry() }, "", url);
  addresses.set(location.pathname, location.href);
}

function pushOverlayEntry(): void {
  if (currentEntry() === "overlay") return;
  addresses.set(location.pathname, location.href);
  history.replaceState({ entry: "page" }, "");
  history.pushState({ entry: "overlay" }, "");
}

function onPopState(): void {
  // Both entries stand for one page, but a new address reaches only the one that is current.
  const address = addresses.get(location.pathname);
  if (currentEntry() && address && address !== location.href) setAddress(address);
  if (currentEntry() !== "page") return;
  const close = overlays.at(-1);
  if (close) close();
  else history.back();
  if (overlays.length > 1) pushOverlayEntry();
}

/** Has the browser's Back close an overlay, for as long as that is drawn. */
export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => {
    const overlay = (): void => close();
    overlays.push(overlay);
    pushOverlayEntry();
    return () => {
      overlays.splice(overlays.indexOf(overlay), 1);
    };
  }, []);
}

/** Listens for Back on every page, since an entry that a dialog left behind outlasts a reload. */
export function HistoryListener(): null {
  useEffect(() => {
    addEventListener("popstate", onPopState);
    return () => removeEventListener("popstate", onPopState);
  }, []);
  return null;
}
