import { PERSISTENCE_ASKED } from "@rattlecup/client/settings";
import { settings } from "./settings.ts";

/**
 * Asks the browser not to erase this site's data by itself, and says whether it has agreed. Call
 * it only between games: Firefox puts the question to the player, so there it is asked just once.
 */
export async function askToPersist(): Promise<boolean> {
  try {
    if (await navigator.storage.persisted()) return true;
    if (navigator.userAgent.includes("Firefox/")) {
      if (settings.get(PERSISTENCE_ASKED)) return false;
      settings.set(PERSISTENCE_ASKED, true);
    }
    return await navigator.storage.persist();
  } catch {
    // There is no `navigator.storage` over plain HTTP.
    return false;
  }
}

/** Whether the browser has promised to keep this site's data. It never prompts. */
export async function hasPromised(): Promise<boolean> {
  // Safari decides without asking the player, but only when it is asked.
  if (isWebKit()) return askToPersist();
  return (await navigator.storage?.persisted?.().catch(() => false)) === true;
}

/** Whether this is Safari or another browser on its engine, as all of an iPhone's are. */
export function isWebKit(): boolean {
  return navigator.vendor.startsWith("Apple");
}
