import { expect, type Page } from "@playwright/test";

/** Everything that the site keeps in a browser, as keys and values. */
export interface StorageDump {
  readonly stores: Readonly<Record<string, readonly (readonly [IDBValidKey, unknown])[]>>;
  readonly local?: Readonly<Record<string, string>>;
}

/** Fills a browser's storage directly, as version 1 of the database left it. */
export async function fillStorage(page: Page, dump: StorageDump): Promise<void> {
  // A page of the site would open the database first.
  await page.goto("/api/health");
  await createDatabase(page, dump, 1);
}

/** Fills the storage of the page that is open, as that version of the database left it. */
export async function createDatabase(
  page: Page,
  dump: StorageDump,
  version: number,
): Promise<void> {
  await page.evaluate(
    async ([json, version]) => {
      const { stores, local = {} }: StorageDump = JSON.parse(json);
      Object.assign(localStorage, local);
      const opening = indexedDB.open("rattlecup", version);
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
    },
    [JSON.stringify(dump), version] as const,
  );
}

/** Erases all that Safari does after seven days, which leaves only the server's cookies. */
export async function eraseStorage(page: Page): Promise<void> {
  // A page of the site would go on writing.
  await page.goto("/api/health");
  await page.evaluate(async () => {
    localStorage.clear();
    sessionStorage.clear();
    const deleting = indexedDB.deleteDatabase("rattlecup");
    await new Promise((resolve) => deleting.addEventListener("success", resolve));
  });
}

/** Has the site answer as one without a database does. */
export async function withoutDatabase(page: Page): Promise<void> {
  const error = { code: "not-set-up", message: "Playing by link isn't set up on this site." };
  await page.route("/api/copy/*", (route) => route.fulfill({ status: 501, json: { error } }));
}

/** Waits until the sealed copy has every change to this browser's games. */
export async function untilCopied(page: Page): Promise<void> {
  const unsent = async (): Promise<unknown> => {
    const opening = indexedDB.open("rattlecup");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const counting = opening.result.transaction("marks").objectStore("marks").count();
    await new Promise((resolve) => counting.addEventListener("success", resolve));
    opening.result.close();
    return counting.result;
  };
  await expect.poll(() => page.evaluate(unsent)).toBe(0);
}
