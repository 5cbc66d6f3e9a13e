import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { box, openHistory, openPage, playTurns, readDice, rollButton } from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { fillStorage } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const SAMPLE = JSON.parse(readFileSync(new URL("samples/rescue-v1.json", import.meta.url), "utf8"));

const notice = (page: Page) => page.getByRole("main").getByRole("alert");
const title = (page: Page) => page.getByRole("heading", { level: 1 });
const copies = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /rescue|unsaved/.test(key)));

/** IndexedDB fails in every tab while a cookie says so, unless the tab has been let off. */
test.beforeEach(async ({ context }) => {
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const isLost = document.cookie.includes("lost=true") && window.name !== "sound";
      if (isLost) throw new DOMException("Connection lost.", "UnknownError");
      return transaction.apply(this, args);
    };
  });
});

function setLost(context: BrowserContext, isLost: boolean) {
  return context.addCookies([{ name: "lost", value: `${isLost}`, domain: "localhost", path: "/" }]);
}

async function finishRound(page: Page) {
  await button(page, /they won/)
    .first()
    .press("Enter");
  await button(page, /^Start/).press("Enter");
}

async function fill(page: Page, name: string) {
  await box(page, name).dblclick();
  await expect(page.getByText("Round 2 of 13")).toBeVisible();
}

test("a night outlives IndexedDB, a killed tab and a reload, and is stored in the end", async ({
  page,
  context,
}) => {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill("Ann\nBo\nCy\nDi");
  await button(page, "Draw the seats").click();
  await expect(page).toHaveURL(/game=/);
  await setLost(context, true);
  for (let round = 1; round < 4; round++) await finishRound(page);
  await expect(title(page)).toHaveText("Set 1, round 4");
  await expect(notice(page)).toContainText("kept in a rescue copy");

  // The first tab is never told that it is leaving.
  const next = await context.newPage();
  await next.goto("/");
  await next.getByRole("link", { name: /Continue: Bunco night Round 4/ }).tap();
  await finishRound(next);
  await next.reload();
  await expect(title(next)).toHaveText("Set 1, round 5");
  expect(await copies(next)).toHaveLength(1);

  await setLost(context, false);
  await finishRound(next);
  await expect.poll(() => copies(next)).toEqual([]);
  await next.reload();
  await expect(title(next)).toHaveText("Set 1, round 6");
  await expect(notice(next)).toHaveCount(0);
});

test("a game that two failing tabs took two ways is kept both ways", async ({ page, context }) => {
  await openPage(page, "/yahtzee");
  await page.keyboard.press("Space");
  const other = await context.newPage();
  await openPage(other, page.url());
  await expect(rollButton(other, 2)).toBeVisible();
  await setLost(context, true);
  await fill(page, "Chance");
  await expect.poll(() => copies(other)).toHaveLength(1);
  await fill(other, "Ones");
  for (const isLost of [true, false]) {
    await setLost(context, isLost);
    await openHistory(other);
    await expect(other.getByRole("link", { name: "Continue" })).toHaveCount(2);
    expect(await copies(other)).toHaveLength(isLost ? 2 : 0);
  }
});

test("a copy is kept beside the game that a sound tab has stored", async ({ page, context }) => {
  await openPage(page, "/yahtzee");
  await page.keyboard.press("Space");
  const other = await context.newPage();
  await openPage(other, page.url());
  await other.evaluate(() => Object.assign(window, { name: "sound" }) && undefined);
  await expect(rollButton(other, 2)).toBeVisible();
  await setLost(context, true);
  await fill(page, "Chance");
  await fill(other, "Ones");
  await page.close();
  await other.reload();
  await expect(notice(other)).toContainText("This game went two ways");
  await openHistory(other);
  await expect(other.getByRole("link", { name: "Continue" })).toHaveCount(2);
});

test("a deleted game takes its rescue copy along, and Undo brings both back", async ({
  page,
  context,
}) => {
  // Only adding moves fails, as when storage is full, so the game can still be deleted.
  await openPage(page, "/yahtzee");
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "entries" && key[1] > 0) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await openPage(page, page.url());
  await playTurns(page, 1);
  await expect(notice(page)).toContainText("kept in a rescue copy");
  await openHistory(page);
  await button(page, "Delete").press("Enter");
  await expect(button(page, "Undo")).toBeVisible();
  expect(await copies(page)).toEqual([]);
  await button(page, "Undo").press("Enter");
  await expect(page.getByRole("link", { name: /Round 2/ })).toBeVisible();
});

test("a write that never ends is rescued while the page is still open", async ({ page }) => {
  await openPage(page, "/yahtzee");
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => undefined);
  });
  await playTurns(page, 1);
  await expect.poll(() => copies(page)).toHaveLength(1);
});

test("the notice is honest when there is no room for a copy", async ({ page, context }) => {
  await openPage(page, "/yahtzee");
  await setLost(context, true);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await playTurns(page, 1);
  await expect(notice(page)).toContainText("If you reload or leave, the latest moves are lost.");
});

test("the copies of version 1 open, and one that can't be read is left", async ({
  page,
  context,
}) => {
  const newer = { "rattlecup:1:rescue:a:b": '{"version":2}' };
  await fillStorage(page, {
    stores: { games: [], entries: [], holds: [], shelves: [] },
    local: { ...SAMPLE, ...newer },
  });
  for (const isLost of [true, false]) {
    await setLost(context, isLost);
    await openPage(page, "/yahtzee");
    expect((await readDice(page)).join()).toBe(
      "Die 1: 2 held,Die 2: 4,Die 3: 1,Die 4: 2 held,Die 5: 6",
    );
    await openPage(page, "/night");
    await expect(button(page, "Add a Bunco for Zoë")).toBeVisible();
    expect((await copies(page)).includes("rattlecup:1:unsaved")).toBe(isLost);
  }
  await openHistory(page);
  await expect(notice(page)).toContainText("A game's rescue copy is damaged");
  expect(await copies(page)).toEqual(Object.keys(newer));
});
