import { useEffect, useRef } from "react";

/** Sounds the terminal's bell whenever a count of rings goes up. */
export function useBell(rings: number): void {
  const heard = useRef(rings);
  useEffect(() => {
    if (rings > heard.current && process.stdout.isTTY) process.stdout.write("\u0007");
    heard.current = rings;
  }, [rings]);
}
