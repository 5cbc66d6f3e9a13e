"use client";

import { useEffect } from "react";
import { QUIET } from "../../platform/copy/quiet.ts";

/** Starts keeping the sealed copy. Every page has this, so it loads the rest only once it is open. */
export function CopyUpkeep(): null {
  useEffect(() => {
    import("./upkeep.ts")
      .then(({ startUpkeep }) => startUpkeep())
      // What is unsent stays marked for the next page.
      .catch(() => dispatchEvent(new Event(QUIET)));
  }, []);
  return null;
}
