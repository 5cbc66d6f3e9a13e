"use client";

import { useEffect, useEffectEvent, useLayoutEffect } from "react";

/**
 * The first dialog to open adds an entry above the page's own in the browser's history, for Back to
 * take. Closing the dialog another way leaves that entry for the next one, because going back from
 * code would cancel a link or a reload that follows at once.
 */
type Entry = "page" | "above";

/** How to close each thing that covers the page, with the topmost last. */
const covers: (() => void)[] = [];
let address: string | undefined;

function entryNow(): Entry | undefined {
  return history.state?.entry;
}

/** Changes the page's address without adding to the browser's history. */
export function setAddress(url: string): void {
  history.replaceState({ entry: entryNow() }, "", url);
  address = location.href;
}

function rise(): void {
  if (entryNow() === "above") return;
  address = location.href;
  history.replaceState({ entry: "page" }, "");
  history.pushState({ entry: "above" }, "");
}

function onHistoryMove(): void {
  if (entryNow() !== "page") return;
  const close = covers.at(-1);
  if (!close) {
    history.back();
    return;
  }
  // The address may have changed since the entry above was added.
  if (address && address !== location.href) setAddress(address);
  close();
  if (covers.length > 1) rise();
}

/** Has the browser's Back close something that covers the page, for as long as that is drawn. */
export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => {
    const cover = (): void => close();
    covers.push(cover);
    rise();
    return () => {
      covers.splice(covers.indexOf(cover), 1);
    };
  }, []);
}

/** Listens for Back on every page, since an entry that a dialog left behind outlasts a reload. */
export function BackButton(): null {
  useEffect(() => {
    addEventListener("popstate", onHistoryMove);
    return () => removeEventListener("popstate", onHistoryMove);
  }, []);
  return null;
}
