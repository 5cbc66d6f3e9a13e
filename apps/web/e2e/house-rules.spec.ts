import { readFileSync } from "node:fs";
import { newGame } from "@rattlecup/client/match";
import { linkToVariant } from "@rattlecup/client/variants";
import { seededDice } from "@rattlecup/engine";
import { parseVariant, VARIANTS } from "@rattlecup/engine/yahtzee";
import { expectNoScrolling } from "./support/layout.ts";
import { chooseFile, gameOver, openGame, playTurns, rollButton } from "./support/play.ts";
import { button, joinAs, makeRoom } from "./support/rooms.ts";
import { expect, expectAccessible, tapDeliberately, test } from "./support/test.ts";

const SMALL = parseVariant({
  name: "<b>Short</b>",
  rolls: 1,
  lower: [{ id: "all", name: "All", points: "sum" }],
});

const LARGEST = parseVariant({
  name: "The longest name that any card can have!",
  rolls: 5,
  bonus: { at: 105, points: 1000 },
  extra: { bonus: 1000, joker: "free" },
  lower: Array.from({ length: 10 }, (_, index) => ({
    id: `box${index}`,
    name: `=${index} 大満貫 🎲 <b>a box with a very long name`,
    points: 1000,
    ...(index === 9 && { alike: [5] }),
  })),
});

test("a card is written, outlasts Back and a reload, and is shared, deleted and brought back", async ({
  page,
}) => {
  await page.goto("/house-rules");
  await button(page, "New card").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Yacht 12/ })
    .click();
  await expect(page.getByText("Perfect play averages 167.0.")).toBeInViewport();
  await page.getByLabel("Name").fill("Yatzy");
  await page.getByRole("radio", { name: "4" }).check();
  await button(page, /^Little Straight/).click();
  await page.getByLabel("Points", { exact: true }).fill("15");
  await expect(page.getByText("scores 15")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();
  await button(page, "Remove Choice").click();
  await button(page, "Undo").click();

  await page.reload();
  await expect(button(page, /^Little Straight.*: 15$/)).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await button(page, /^Carry on with/).click();
  await button(page, "Save").click();
  await expect(page.getByText('There are already rules called "Yatzy".')).toBeVisible();
  await page.getByLabel("Name").fill("Ours");
  await button(page, "Save").click();

  await button(page, "Share").click();
  const downloading = page.waitForEvent("download");
  await button(page, "Download a file").click();
  const file = readFileSync(await (await downloading).path(), "utf8");
  expect(JSON.parse(file)).toMatchObject({ name: "Ours", rolls: 4 });
  await page.keyboard.press("Escape");
  await button(page, "Delete").click();
  await expect(page.getByRole("link", { name: "Play Ours" })).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.getByRole("link", { name: "Play Ours" })).toBeVisible();
  await chooseFile(page, file);
  await expect(page.getByRole("heading", { name: "Shared with you Ours" })).toBeVisible();
  await expect(button(page, "Keep this card")).toHaveCount(0);
});

test("a shared card is kept, played, reviewed and has figures of its own", async ({
  page,
  baseURL,
}) => {
  const link = linkToVariant(SMALL, baseURL ?? "");
  await page.goto(link.slice(0, -9));
  await expect(page.getByText("This link is cut short or damaged.")).toBeVisible();
  await page.goto(link);
  await button(page, "Keep this card").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play <b>Short</b>" }).click();
  await button(page, "Start game").click();
  await expect(page.getByText("Round 1 of 7")).toBeVisible();
  await page.getByRole("heading", { name: "<b>Short</b>" }).click();
  await playTurns(page, 1);
  await page.goto("/");
  await page.getByRole("link", { name: /^Play Yahtzee/ }).click();
  await expect(page).toHaveURL(/game=/);
  await expect(page.getByText("Round 1 of 13")).toBeVisible();
  await page.goto("/");
  await page.getByRole("link", { name: /^Continue: <b>Short/ }).click();
  await expect(page.getByText("Round 2 of 7")).toBeVisible();
  await playTurns(page, 6);
  await expect(gameOver(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: /^You scored/ })).toBeVisible();
  await page.goto("/history");
  await expect(page.getByRole("heading", { name: "<b>Short</b>" })).toBeVisible();
  await page.getByRole("link", { name: "Stats for You" }).click();
  await expect(page.getByRole("term")).toHaveText(["Games", "Best", "Average", "Points lost"]);
});

test("the largest card fits the screen with eight players @both", async ({ page }) => {
  const players = [..."ABCDEFGH"].map((letter) => `Player ${letter}`);
  await openGame(
    page,
    newGame("yahtzee", { players, variant: LARGEST }, { dice: seededDice("a") }),
  );
  await rollButton(page, 5).click();
  await expect(page.locator("button[id^=box-]")).toHaveCount(16);
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test("a room's guest reads the host's card before joining, and plays on it", async ({
  page,
  browser,
  baseURL,
}) => {
  const link = await makeRoom(page, "Ann", "Yahtzee");
  await button(page, "Yatzy, Yacht and other cards").click();
  await page.getByLabel("Card", { exact: true }).selectOption({ label: VARIANTS.yatzy.name });
  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  await tapDeliberately(context);
  const guest = await context.newPage();
  await guest.goto(link);
  await guest.getByText("Read the whole card").click();
  await expect(guest.getByText("Two Pairs")).toBeVisible();
  await joinAs(guest, link, "Bo");
  await button(page, "Start the game").click();
  await expect(page.getByText("Round 1 of 15")).toBeVisible();
  await expectNoScrolling(page);
  await context.close();
});

test("the advisor and the rules take a card from the address", async ({ page }) => {
  await page.goto("/advisor?dice=12346&rolls-left=0&card=yahtzee=50,fours=20");
  await page.getByLabel(/^Extra Yahtzees/).selectOption("1");
  await expect(page.getByText("170 points")).toBeVisible();
  await expect(page).toHaveURL(/extraYahtzees=1$/);
  await page.getByLabel("Card", { exact: true }).selectOption({ label: "Yacht" });
  await expect(page).toHaveURL(/card=fours=20&variant=yacht$/);

  await page.goto("/rules?variant=yatzy");
  await expect(page.getByRole("listitem").filter({ hasText: "Small Straight" })).toContainText(
    "15 points",
  );
});
