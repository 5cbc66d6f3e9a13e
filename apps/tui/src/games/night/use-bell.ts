import { useEffect, useEffectEvent, useRef } from "react";

/** Sounds the terminal's bell whenever a count of rings goes up, and then calls `onRing`. */
export function useBell(rings: number, onRing?: () => void): void {
  const heard = useRef(rings);
  const ring = useEffectEvent(() => {
    if (process.stdout.isTTY) process.stdout.write("\u0007");
    onRing?.();
  });
  useEffect(() => {
    if (rings > heard.current) ring();
    heard.current = rings;
  }, [rings]);
}
