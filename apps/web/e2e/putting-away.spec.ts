import type { Page } from "@playwright/test";
import { saveGame } from "@rattlecup/engine";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import {
  chooseFile,
  openGame,
  openHistory,
  openPage,
  playTurns,
  rollButton,
  yahtzeeAfter,
} from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { untilCopied } from "./support/storage.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const rows = (page: Page) => page.getByRole("main").getByRole("listitem");
const notice = (page: Page) => page.getByRole("main").getByRole("alert");
const wholeGame = (faces: string) =>
  saveGame(yahtzeeAfter(...CATEGORIES.map((category) => [faces, category] as const)));

test("each deletion has an Undo in its row's place, and clearing asks first", async ({ page }) => {
  const files = ["12345", "22333", "66661"].map(wholeGame);
  await openHistory(page);
  for (const [index, file] of files.entries()) {
    await chooseFile(page, file);
    await expect(rows(page)).toHaveCount(index + 1);
  }
  const games = page.getByRole("definition").first();
  const lastRow = await rows(page).last().boundingBox();
  for (const index of [0, 1]) {
    await button(rows(page).nth(index), "Delete").press("Enter");
    // Until its Undo has taken the focus, the next Enter could land on that.
    await expect(button(rows(page).nth(index), "Undo")).toBeFocused();
  }
  await expect(games).toContainText("1 other game");
  await expect(button(page, "Undo")).toHaveCount(2);
  expect(await rows(page).last().boundingBox()).toEqual(lastRow);
  await expectAccessible(page);

  await button(rows(page).first(), "Undo").press("Enter");
  await expect(games).toContainText("2 other game");
  await expect(rows(page).first().getByRole("link").first()).toBeFocused();
  await chooseFile(page, files[1]);
  await expect(games).toContainText("3 other game");
  await expect(button(page, "Undo")).toHaveCount(0);

  await button(rows(page).first(), "Delete").press("Enter");
  await expect(games).toContainText("2 other game");
  await button(page, "Clear the history").tap();
  await expect(page.getByRole("dialog")).toContainText(/deletes 2 games.*can't be undone/);
  await button(page, "Delete 2 games").press("Enter");
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});

test("a game that is given up counts nowhere and can be carried on", async ({ page }) => {
  const game = yahtzeeAfter(["12345", "chance"]);
  await openGame(page, game);
  await openHistory(page);
  await expect(rows(page)).toContainText(/Yahtzee · Round 2 · \w+\s\d+,\s\d+:\d\d/);
  for (const name of ["Give up", "Undo", "Give up"]) await button(page, name).press("Enter");
  await expect(button(page, "Undo")).toBeFocused();

  await page.goto(`/review?game=${game.header.meta.id}`);
  await expect(notice(page)).toContainText("was given up, so it has no review");
  await openHistory(page);
  await expect(rows(page)).toContainText("Given up");
  await expect(page.getByRole("link", { name: /Review|Continue/ })).toHaveCount(0);
  await expect(page.getByRole("definition").first()).toContainText("0 games.");
  await button(page, "Carry on").tap();
  await expect(rollButton(page, 3)).toBeVisible();
  await expect(page.getByText("Round 2 of 13")).toBeVisible();
});

test("neither an open tab nor a rescue copy brings back a deleted game", async ({
  page,
  context,
}) => {
  await openPage(page, "/daily");
  await playTurns(page, 1);
  const other = await context.newPage();
  await openHistory(other);
  await expect(rows(other)).toContainText("Round 2");
  await button(other, "Delete").press("Enter");
  await expect(notice(page)).toContainText("This game was deleted");
  await playTurns(page, 1);
  await button(other, "Undo").press("Enter");
  await expect(rows(other)).toContainText("Round 3");
  await button(other, "Delete").press("Enter");
  await expect(notice(page)).toContainText("This game was deleted");
  await untilCopied(other);

  // A daily game that is begun afresh has the old one's id.
  await openPage(other, "/daily");
  await expect(rollButton(other, 3)).toBeVisible();
  await playTurns(page, 1);
  await expect(page.getByText("Round 4 of 13")).toBeVisible();
  await page.goto("/rules");
  await openHistory(other);
  await expect(rows(other)).toHaveCount(0);

  await openPage(page, "/yahtzee");
  await playTurns(page, 1);
  await expect(rows(other)).toContainText("Round 2");
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection lost.", "UnknownError");
    };
  });
  await button(other, "Delete").press("Enter");
  await expect(button(other, "Undo")).toBeVisible();
  await playTurns(page, 1);
  const copies = () =>
    other.evaluate(() =>
      Object.keys(localStorage)
        .join()
        .match(/rescue/g),
    );
  await expect.poll(copies).toHaveLength(1);
  await openHistory(other);
  await expect(rows(other)).toHaveCount(0);
  expect(await copies()).toBeNull();
});
