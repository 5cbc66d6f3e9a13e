import { browserStore } from "./browser-store.ts";
import type { RecoveredGames } from "./recovery.ts";
import { rescueKeys } from "./rescue-keys.ts";

/** Stores the rescue copies if it can, and then gives every game. It never rejects. */
export async function recoverGames(): Promise<RecoveredGames> {
  if (rescueKeys().length === 0) return browserStore;
  try {
    return await (await import("./recover.ts")).recover();
  } catch {
    // The code didn't load. The copies stay for the next page.
    return browserStore;
  }
}
