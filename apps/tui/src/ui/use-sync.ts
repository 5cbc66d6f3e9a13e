import { useEffect, useRef, useSyncExternalStore } from "react";
import type { SyncView } from "../platform/sync/auto-sync.ts";
import { useShell } from "./shell.ts";

/** Asks the other devices what is new, and calls back whenever something has come from them. */
export function useSync(onArrival: () => unknown): SyncView {
  const { sync } = useShell();
  const view = useSyncExternalStore(sync.subscribe, sync.getView);
  const heard = useRef(view.arrivals);
  useEffect(() => sync.refresh(), [sync]);
  useEffect(() => {
    if (heard.current !== view.arrivals) onArrival();
    heard.current = view.arrivals;
  });
  return view;
}
