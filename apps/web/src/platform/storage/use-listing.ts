import type { Listing } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import { useCallback, useEffect, useRef, useState } from "react";
import { watchChanges } from "./changes.ts";
import { recoverGames } from "./recover-games.ts";

/** The games in this browser. */
export interface LiveListing {
  /** Missing until they have been read. */
  readonly listing?: Listing;
  /** Reads them again, after this tab has changed one. It never rejects. */
  readonly refresh: () => Promise<void>;
}

/** Reads the games in this browser, and again whenever another tab or device changes one. */
export function useListing(): LiveListing {
  const [listing, setListing] = useState<Listing>();
  const readings = useRef({ begun: 0, shown: 0 });
  const refresh = useCallback(async (): Promise<void> => {
    const reading = ++readings.current.begun;
    const read = await recoverGames()
      .then((games) => games.list())
      .catch((error: unknown) => ({ summaries: [], problems: [messageOf(error)] }));
    // A slow reading must not replace a later one.
    if (reading < readings.current.shown) return;
    readings.current.shown = reading;
    setListing(read);
  }, []);
  useEffect(() => {
    void refresh();
    return watchChanges(undefined, refresh);
  }, [refresh]);
  return { listing, refresh };
}
