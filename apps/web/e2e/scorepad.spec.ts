import type { Page } from "@playwright/test";
import { cells } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const box = (page: Page, name: string) => button(page, new RegExp(`^${name},`));

async function enterDice(page: Page, faces: string) {
  for (const face of faces) await button(page, `Enter a ${face}`).click();
}

async function enterPoints(page: Page, name: string, points: number) {
  await box(page, name).click();
  await button(page, String(points)).click();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/scorepad");
  await page.waitForURL(/game=/);
});

test("takes faces or points, asks about an extra Yahtzee, and corrects @both", async ({ page }) => {
  await enterDice(page, "44444");
  await expectAccessible(page);
  await box(page, "Yahtzee").click();
  await expect(page.getByText("Tap again to score 50 in Yahtzee.")).toBeVisible();
  await box(page, "Yahtzee").click();

  await box(page, "Fours").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /^\d/ })).toHaveText([
    "0",
    "4",
    "8",
    "12",
    "16",
    "20",
  ]);
  await expectAccessible(page);
  await button(page, "12").click();

  await enterPoints(page, "Large Straight", 40);
  await button(page, "Yes").click();
  await expect(cells(page, "Total")).toHaveText("202");

  await enterPoints(page, "Yahtzee", 0);
  await page.reload();
  await expect(cells(page, "Total")).toHaveText("52");
  await expect(box(page, "Large Straight")).toHaveText("40");
});

test("keeps a whole game by keyboard, and marks it as real dice @desktop", async ({ page }) => {
  for (let round = 1; round <= 13; round++) {
    await page.keyboard.type("66655");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("You scored 109 points.")).toBeVisible();
  await page.goto("/history");
  await expect(page.getByText(/real dice/i).first()).toBeVisible();
});

test("asks the coach, and keeps the dice that it names", async ({ page }) => {
  await enterDice(page, "11666");
  await button(page, "Hint").click();
  await button(page, "2").click();
  await button(page, /^Keep 6 6 6 best/).click();
  await expect(button(page, "Entered 6, 6, 6. Erase the last")).toBeVisible();
});

test("names and a forgotten player join the pad in use, and its faces outlast a reload", async ({
  page,
}) => {
  await enterPoints(page, "Yahtzee", 0);
  await enterPoints(page, "Fours", 12);
  await enterPoints(page, "Full House", 25);
  await enterPoints(page, "Yahtzee", 50);
  await expect(page.getByRole("dialog")).toContainText(
    "Was the later 25 in Full House five alike?",
  );
  await button(page, "Yes").click();
  await button(page, /^Extra Yahtzees, 100/).click();
  await expectAccessible(page);
  await button(page, "Close").click();

  await enterDice(page, "665");
  await button(page, "Add the players' names").click();
  await page.getByLabel("Name of player 1").fill("Ann");
  await button(page, "Add a player").click();
  await page.keyboard.insertText("ann");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Two players are called");
  await expect(button(page, /^Ann/)).toHaveCount(0);
  await page.getByLabel("Name of player 2").fill("Bo");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByText("Bo's card")).toBeVisible();
  await page.reload();
  await expect(button(page, "Ann 187")).toBeVisible();
  await expect(button(page, /^Entered 6, 6, 5/)).toBeVisible();

  await button(page, "Menu").click();
  await button(page, "Rename or add players").click();
  await page.getByLabel("Name of player 1").fill("Bo");
  await page.getByLabel("Name of player 2").fill("Ann");
  await button(page, "Save").click();
  await expect(button(page, "Bo 187")).toBeVisible();
});
