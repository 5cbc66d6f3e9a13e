import type { Page } from "@playwright/test";

/** Everything that the site keeps in a browser, as keys and values. */
export interface StorageDump {
  readonly stores: Readonly<Record<string, readonly (readonly [IDBValidKey, unknown])[]>>;
  readonly local?: Readonly<Record<string, string>>;
}

/** Fills a browser's storage directly, as version 1 of the database left it. */
export async function fillStorage(page: Page, dump: StorageDump): Promise<void> {
  await page.goto("/rules");
  await page.evaluate(async (json) => {
    const { stores, local = {} }: StorageDump = JSON.parse(json);
    Object.assign(localStorage, local);
    const opening = indexedDB.open("rattlecup", 1);
    opening.addEventListener("upgradeneeded", () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    });
    await new Promise((resolve, reject) => {
      opening.addEventListener("success", resolve);
      opening.addEventListener("error", reject);
    });
    opening.result.close();
  }, JSON.stringify(dump));
}
