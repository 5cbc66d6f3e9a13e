// Runs in a page of the site, with the site's own storage and sealed copy.
import { browserCopy } from "../../../apps/web/src/platform/copy/browser-copy.ts";
import { browserStore } from "../../../apps/web/src/platform/storage/browser-store.ts";
import { prepare } from "./tasks.ts";

Object.assign(globalThis, {
  async prepare(games: number): Promise<void> {
    const timeTask = await prepare(browserStore, browserCopy, location.origin, games);
    Object.assign(globalThis, { timeTask });
  },
});
