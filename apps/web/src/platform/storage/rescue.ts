import { type Rescue, randomId } from "@rattlecup/client/match";
import { idOf, isPrefixOf } from "@rattlecup/client/storage";
import { readCopy, writeCopy } from "./rescue-copy.ts";
import { rescueKey, rescueKeys } from "./rescue-keys.ts";

/** Keeps one match's game in `localStorage` while IndexedDB can't take it. */
export function browserRescue(): Rescue {
  // While this is false, a move reads and writes nothing here.
  let mayHaveCopy = true;
  return {
    keep(game, held) {
      mayHaveCopy = true;
      const record = game.toRecord();
      // Only a copy that this game carries on from is replaced: any other is another tab's.
      const key = rescueKeys(idOf(game)).find((key) => {
        const copy = readCopy(key);
        return copy && isPrefixOf(copy.record, record);
      });
      return writeCopy(key ?? rescueKey(idOf(game), randomId()), record, held);
    },

    release(stored) {
      if (!mayHaveCopy) return;
      mayHaveCopy = false;
      for (const copy of rescueKeys(idOf(stored)).map(readCopy)) {
        if (!copy) continue;
        const record = stored.toRecord();
        if (isPrefixOf(copy.record, record)) copy.remove();
        // Later writes catch up with a copy that is ahead. One that went another way is left for
        // the next page to store beside the game.
        else mayHaveCopy ||= isPrefixOf(record, copy.record);
      }
    },
  };
}
