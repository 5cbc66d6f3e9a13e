import { cells, gameOver, gameThatOpensAlike, openGame, openPage } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

test("a whole game against the computers ends after round 6 @both", async ({ page }) => {
  await openPage(page, "/bunco");
  const next = page.getByRole("button", { name: /^(Roll|Bunco!|Skip ahead)$/ });
  await next.click();
  await expect(page.locator("#announcer")).toContainText(/You rolled \d, \d, \d\./);
  while (!(await gameOver(page).isVisible())) await page.keyboard.press("Space");

  await expect(page.getByText("Round 6 of 6")).toBeVisible();
  for (const name of ["You", "Pip", "Dot"]) {
    const points = (await cells(page, name).allInnerTexts()).map((text) =>
      Number.parseInt(text, 10),
    );
    expect(points.pop()).toBe(points.reduce((sum, round) => sum + round));
    expect(points).toHaveLength(6);
  }
  await expectAccessible(page);
});

test("a Bunco scores only once it is called, even after a reload", async ({ page }) => {
  await openGame(page, gameThatOpensAlike("bunco", 1));
  await page.getByRole("button", { name: "Roll", exact: true }).tap();
  await expect(cells(page, "You").last()).toHaveText("0");
  await page.reload();
  await page.getByRole("button", { name: "Bunco!" }).tap();
  await expect(cells(page, "You").last()).toHaveText("21");
  await expect(page.locator("[data-celebration]")).toHaveText("Bunco!");
  await expect(page.getByText("Round 2 of 6")).toBeVisible();
});

test("a round's last roll leaves the table, and is told in words @both", async ({ page }) => {
  await openGame(page, gameThatOpensAlike("bunco", 1));
  const blankDice = page.locator("svg[class*=blank]");
  await page.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(blankDice).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(page.getByText("Roll for twos")).toBeVisible();
  await expect(blankDice).toHaveCount(3);
  await expect(page.getByRole("main")).toContainText("End of round 1: You rolled 1, 1, 1.");
});

test("auto-roll plays to the end, and makes the call itself", async ({ page }) => {
  await page.clock.install();
  await openGame(page, gameThatOpensAlike("bunco", 1));
  await page.getByRole("button", { name: "Auto-roll" }).tap();
  while (!(await gameOver(page).isVisible())) await page.clock.runFor(1500);
  await expect(cells(page, "You").first()).toHaveText("21");
});
