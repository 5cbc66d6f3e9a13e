import { useEffect } from "react";

/** Keeps the screen awake, where the browser can: over plain HTTP it has no wake lock. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    // Each request waits for the last, so that there is never a second lock to lose track of.
    const request = (): void => {
      lock = lock.then((held) =>
        held?.released === false ? held : navigator.wakeLock.request("screen").catch(() => held),
      );
    };
    request();
    // The lock is lost whenever the page is hidden, and Safari grants the first only after a tap.
    for (const type of ["visibilitychange", "click", "keydown"]) {
      document.addEventListener(type, request, { signal });
    }
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
