import type { Listing } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import { useEffect, useState } from "react";
import { watchChanges } from "./changes.ts";
import { keptGames } from "./kept-games.ts";

/** The games in this browser, once read. They are read again when another tab plays or `cause` changes. */
export function useListing(cause?: unknown): Listing | undefined {
  const [read, setRead] = useState<{ listing: Listing; cause: unknown }>();
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const listing = await keptGames()
        .then((games) => games.list())
        .catch((error: unknown) => ({ summaries: [], problems: [messageOf(error)] }));
      setRead({ listing, cause });
    };
    void refresh();
    return watchChanges(undefined, refresh);
  }, [cause]);
  return read?.listing;
}
