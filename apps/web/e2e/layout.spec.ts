import { newGame } from "@rattlecup/client/match";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { areaOf, expectNoControlIn } from "./support/layout.ts";
import { box, gameOver, openGame, openPage, playTurns, rollButton } from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { expect, test } from "./support/test.ts";

for (const path of ["/yahtzee", "/daily"]) {
  test(`the result of ${path} has no button where the big one was @both`, async ({ page }) => {
    await openPage(page, path);
    const last = await areaOf(rollButton(page, 3));
    await playTurns(page, CATEGORIES.length);
    await expect(gameOver(page)).toBeVisible();
    await expectNoControlIn(page, last);
  });
}

test("the pad's result has no button where its largest dialog was @both", async ({ page }) => {
  let game = newGame("scorepad", { players: ["Ann"] });
  for (const category of CATEGORIES.filter((box) => box !== "chance")) {
    game = game.after({ type: "points", category, points: 0 });
  }
  await openGame(page, game);
  await box(page, "Chance").click();
  const last = await areaOf(page.getByRole("dialog").locator("[class*=points]"));
  await button(page, "29").click();
  await expect(gameOver(page)).toBeVisible();
  await expectNoControlIn(page, last);
});

test("giving up leaves no button where Give up was @both", async ({ page }) => {
  await openPage(page, "/bunco");
  await button(page, "Menu").click();
  const last = await areaOf(button(page, "Give up"));
  await button(page, "Give up").click();
  await expect(gameOver(page)).toBeVisible();
  await expectNoControlIn(page, last);
});

test("a notice leaves Roll where it was, and every box within reach", async ({ page }) => {
  await openPage(page, "/yahtzee");
  const place = await areaOf(rollButton(page, 3));
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  await page.reload();
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(2);
  expect(await areaOf(rollButton(page, 3))).toEqual(place);
  await rollButton(page, 3).tap();
  await box(page, "Yahtzee").tap();
  await expect(button(page, /^Score \d+$/)).toBeInViewport({ ratio: 1 });
});
