import { readFileSync } from "node:fs";
import { ticked } from "./support/nights.ts";
import {
  box,
  cells,
  dice,
  openHistory,
  openPage,
  playTurns,
  readDice,
  rollButton,
} from "./support/play.ts";
import { fillStorage, type StorageDump } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const sample: StorageDump = JSON.parse(
  readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"),
);

const heldDice = (page) => page.getByRole("button", { name: /^Die \d/, pressed: true });

test("two rolls and two holds survive a reload, another page and the Back button", async ({
  page,
}) => {
  await openPage(page, "/yahtzee");
  for (const key of ["Space", "Space", "1", "4"]) await page.keyboard.press(key);
  await expect(heldDice(page)).toHaveCount(2);
  const before = await readDice(page);
  const expectSameTurn = async () => {
    await expect(rollButton(page, 1)).toBeVisible();
    expect(await readDice(page)).toEqual(before);
  };
  await page.reload();
  await expectSameTurn();
  await page.getByRole("link", { name: "Rattlecup home" }).tap();
  await expect(page.getByRole("link").first()).toContainText("Continue: Yahtzee");
  await page.goBack();
  await expectSameTurn();
  await page.goto("/");
  await page.getByRole("link", { name: "Continue" }).tap();
  await expectSameTurn();
});

test("a reload while a roll is still being written does not roll again", async ({ page }) => {
  await openPage(page, "/yahtzee");
  // A transaction that never ends keeps the site's own waiting until the page has gone.
  await page.evaluate(async () => {
    const opening = indexedDB.open("rattlecup");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const keepBusy = () => games.count().addEventListener("success", keepBusy);
    keepBusy();
  });
  for (const key of ["Space", "3"]) await page.keyboard.press(key);
  await expect(heldDice(page)).toHaveCount(1);
  const before = await readDice(page);
  await page.reload();
  await expect(rollButton(page, 2)).toBeVisible();
  expect(await readDice(page)).toEqual(before);
});

test("two tabs play one game, even when both roll at once", async ({ page, context }) => {
  await openPage(page, "/yahtzee");
  const other = await context.newPage();
  await openPage(other, "/yahtzee");
  const expectSameDice = () =>
    expect(async () => expect(await readDice(other)).toEqual(await readDice(page))).toPass();

  await Promise.all([page, other].map((tab) => tab.keyboard.press("Space")));
  for (const tab of [page, other]) await expect(box(tab, "Chance")).toBeVisible();
  await expectSameDice();
  await dice(other).first().tap();
  await expect(dice(page).first()).toHaveAttribute("aria-pressed", "true");
  await box(other, "Chance").dblclick();
  for (const tab of [other, page]) await expect(tab.getByText("Round 2 of 13")).toBeVisible();
  await expect(cells(page, "Total")).toHaveText(await cells(other, "Total").innerText());
  await openHistory(page);
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(1);
});

test("with storage blocked, play goes on with a notice", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await page.goto("/yahtzee");
  const notice = page.getByRole("main").getByRole("alert");
  await expect(notice).toContainText("This game isn't being saved, but you can play on.");
  await playTurns(page, 2);
  await expect(page.getByText("Round 3 of 13")).toBeVisible();
  await expect(rollButton(page, 3)).toBeInViewport({ ratio: 0.99 });
  await page.goto("/history");
  await expect(notice).toContainText("storage is blocked");
  await expect(page.getByText("No finished games yet")).toHaveCount(0);
});

test("with storage full, play goes on, and saving catches up when there is room", async ({
  page,
}) => {
  await openPage(page, "/yahtzee");
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === "entries") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
    return () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
  });
  await playTurns(page, 1);
  const notice = page.getByRole("main").getByRole("alert");
  await expect(notice).toContainText("This browser's storage is full.");

  await makeRoom.evaluate((restore) => restore());
  await playTurns(page, 1);
  await expect(notice).toHaveCount(0);
  await page.reload();
  await expect(page.getByText("Round 3 of 13")).toBeVisible();
});

test("what version 1 stored still opens", async ({ page }) => {
  await fillStorage(page, sample);
  await openPage(page, "/yahtzee");
  expect(await readDice(page)).toEqual([
    "Die 1: 5",
    "Die 2: 2 held",
    "Die 3: 6",
    "Die 4: 4 held",
    "Die 5: 4",
  ]);
  await openHistory(page);
  await expect(page.getByRole("link", { name: /^You 25 .*Yahtzee/ })).toBeVisible();
  // Its summaries had no joker rule, so the game is counted or left out once it has been replayed.
  await expect(page.getByText(/best 25|1 other game is left out/)).toBeVisible();
  await openPage(page, "/bunco");
  await expect(page.getByRole("rowheader")).toHaveText(["You", "Pip", "Dot", "Bo"]);
});

test("a night and the settings that version 1 stored still open", async ({ page }) => {
  const file = new URL("samples/night-storage-v1.json", import.meta.url);
  await fillStorage(page, JSON.parse(readFileSync(file, "utf8")));
  await openPage(page, "/night");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Set 1, round 2");
  await expect(page.getByText("Zoë: 1 Bunco")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Zoë: 1 Bunco")).toBeVisible();
  await page.getByRole("button", { name: "New night" }).click();
  await expect.poll(() => ticked(page)).toEqual(["Ann", "Bo", "Cy", "Zoë"]);
  await expect(page.getByLabel("Wipeout")).toBeChecked();
  await openPage(page, "/yahtzee");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByLabel("Sound")).toBeChecked();
  await expect(page.getByLabel("Keyboard shortcuts")).not.toBeChecked();
});

test("a damaged save is named as such, and the others still open", async ({ page }) => {
  const { entries = [], shelves = [] } = sample.stores;
  const cheated = [
    ["3587161a37581a0ef81f9224", 1],
    [{ player: 0, move: { type: "roll", keep: [] }, faces: [9] }],
  ] as const;
  const stores = {
    ...sample.stores,
    entries: [...entries, cheated],
    shelves: [...shelves, [1, [{ id: 7 }]] as const],
  };
  await fillStorage(page, { stores, local: { "rattlecup:1:yahtzee-setup": "{" } });
  await openPage(page, "/yahtzee?game=3587161a37581a0ef81f9224");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "The saved game can't be opened.",
  );
  await expect(rollButton(page, 3)).toBeVisible();
  await openHistory(page);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("A saved game is damaged");
  await expect(page.getByRole("link", { name: /^You 25 .*Yahtzee/ })).toBeVisible();
});
