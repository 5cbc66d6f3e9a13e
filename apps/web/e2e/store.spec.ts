import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { BrowserContext } from "@playwright/test";
import { build } from "esbuild";
import { STORE_CONTRACT } from "../../../packages/client/test/store-contract.ts";
import { createDatabase, fillStorage } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const FOLDER = fileURLToPath(new URL("../src/platform/storage", import.meta.url));
const METHODS = [
  "add",
  "append",
  "replace",
  "read",
  "saveHolds",
  "saveSummaries",
  "remove",
  "removedAt",
  "summaryOf",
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

async function bundleStore(): Promise<string> {
  const contents = 'export * from "./browser-store.ts"; export * from "./ledger.ts";';
  const options = {
    stdin: { contents, resolveDir: FOLDER },
    bundle: true,
    globalName: "bundle",
    write: false,
  };
  return (await build(options)).outputFiles[0].text;
}

test("version 1 of the database is upgraded whole, once an old tab lets go of it", async ({
  context,
  page,
}) => {
  const sample = JSON.parse(
    readFileSync(new URL("samples/deletions-v1.json", import.meta.url), "utf8"),
  );
  await fillStorage(page, sample);
  const oldTab = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("rattlecup", 1);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const database = opening.result;
    const asked = new Promise((resolve) => database.addEventListener("versionchange", resolve));
    return { database, asked };
  });
  const { store } = await openTab(context, await bundleStore());
  const listing = store.list();
  await oldTab.evaluate(({ database, asked }) => asked.then(() => database.close()));
  expect(await listing).toEqual({ summaries: sample.stores.shelves[0][1], problems: [] });

  const rowsOf = (id) => sample.stores.entries.filter(([key]) => key[0] === id);
  for (const [id, { header }] of sample.stores.games) {
    const entries = rowsOf(id).flatMap(([, entries]) => entries);
    expect(await store.read(id)).toMatchObject({ header, entries });
    expect(await store.removedAt(id)).toBeUndefined();
  }
  const deletions = sample.stores.entries.filter(([key]) => key[1] === -1);
  expect(deletions).toHaveLength(2);
  for (const [[id], [time]] of deletions) expect(await store.removedAt(id)).toBe(time);
});

test("version 2 is upgraded whole, and from then on a change marks its game", async ({
  context,
}) => {
  const sample = JSON.parse(
    readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"),
  );
  const { page, store } = await openTab(context, await bundleStore());
  await createDatabase(page, { stores: { ...sample.stores, deletions: [["gone", 5]] } }, 2);
  const { summaries } = await store.list();
  expect(summaries).toEqual(sample.stores.shelves.flatMap(([, rows]) => rows));
  expect(await store.removedAt("gone")).toBe(5);
  const ledger = (name, ...args) =>
    page.evaluate(([name, args]) => bundle.browserLedger[name](...args), [name, args]);

  const [summary] = summaries;
  const { header, entries } = await store.read(summary.id);
  await store.saveHolds(summary.id, { at: summary.length, held: [] });
  await store.saveSummaries([summary]);
  expect(await store.add({ ...header, entries }, summary)).toBe(false);
  expect(await ledger("unsent")).toEqual([]);
  const label = `game_${summary.id}`;
  let mark = "";
  for (const change of [
    () => store.remove([summary.id]),
    () => store.add({ ...header, entries: [] }, summary),
    () => store.append(0, entries, summary),
    () => store.replace({ ...header, entries }, summary),
  ]) {
    await change();
    await ledger("unmark", label, mark);
    expect(await ledger("unsent")).toEqual([label]);
    mark = await ledger("markOf", label);
  }
  await ledger("unmark", label, mark);
  expect(await ledger("unsent")).toEqual([]);
});

test("the store in IndexedDB keeps the contract of every store", async ({ context }) => {
  const script = await bundleStore();
  const first = await openTab(context, script);
  const second = await openTab(context, script);
  // The cases share the tabs, which cost more to open than all of them take to run.
  for (const [name, check] of Object.entries(STORE_CONTRACT)) {
    await test.step(name, () => check({ store: first.store, other: second.store, until }));
    await first.page.evaluate(deleteDatabase);
  }
});
