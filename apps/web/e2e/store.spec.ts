import { fileURLToPath } from "node:url";
import type { BrowserContext } from "@playwright/test";
import { build } from "esbuild";
import { STORE_CONTRACT } from "../../../packages/client/test/store-contract.ts";
import { expect, test } from "./support/test.ts";

const SOURCE = fileURLToPath(new URL("../src/platform/storage/browser-store.ts", import.meta.url));
const METHODS = [
  "add",
  "append",
  "read",
  "saveHolds",
  "saveSummary",
  "remove",
  "removedAt",
  "list",
];

const until = (isDone) => expect.poll(isDone).toBe(true);

/** A tab with nothing in it but the store, and a GameStore that passes every call on to it. */
async function openTab(context: BrowserContext, script: string) {
  const page = await context.newPage();
  const html = { contentType: "text/html", body: `<link rel="icon" href="data:,">` };
  await page.route("/empty", (route) => route.fulfill(html));
  await page.goto("/empty");
  await page.addScriptTag({ content: script });
  const listeners = [];
  await page.exposeFunction("hear", (index) => void listeners[index]());

  const passOn =
    (name) =>
    (...args) =>
      page.evaluate(([name, args]) => bundle.browserStore[name](...args), [name, args]);
  const store = {
    ...Object.fromEntries(METHODS.map((name) => [name, passOn(name)])),
    async watch(id, listener) {
      const stop = await page.evaluateHandle(
        ([id, index]) => bundle.browserStore.watch(id, () => window.hear(index)),
        [id, listeners.push(listener) - 1],
      );
      return () => stop.evaluate((stop) => stop());
    },
  };
  return { page, store };
}

function deleteDatabase() {
  const deleting = indexedDB.deleteDatabase("rattlecup");
  return new Promise((resolve, reject) => {
    deleting.addEventListener("success", () => resolve());
    deleting.addEventListener("error", reject);
  });
}

test("the store in IndexedDB keeps the contract of every store", async ({ context }) => {
  const { outputFiles } = await build({
    entryPoints: [SOURCE],
    bundle: true,
    globalName: "bundle",
    write: false,
  });
  const first = await openTab(context, outputFiles[0].text);
  const second = await openTab(context, outputFiles[0].text);
  // The cases share the tabs, which cost more to open than all of them take to run.
  for (const [name, check] of Object.entries(STORE_CONTRACT)) {
    await test.step(name, () => check({ store: first.store, other: second.store, until }));
    await first.page.evaluate(deleteDatabase);
  }
});
