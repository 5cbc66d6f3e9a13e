import type { Page } from "@playwright/test";
import { test } from "./support/devices.ts";
import { button, ticked } from "./support/nights.ts";
import { gameOver, openHistory, openPage, playTurns } from "./support/play.ts";
import { eraseStorage, untilCopied } from "./support/storage.ts";
import { expect, expectAccessible } from "./support/test.ts";

const GROUP = ["Ann", "Bo", "Cy", "Di"];

const banner = (page: Page) => page.locator("body > p");
const news = (page: Page) => page.getByRole("note");
const toggle = (page: Page) => page.getByRole("checkbox", { name: "Keep a sealed copy" });
const confirm = (page: Page, name: string) => button(page.getByRole("dialog"), name).click();
const comeIntoView = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const cookieOf = async (page: Page) => (await page.context().cookies())[0]?.value;

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

async function expectUpToDate(page: Page): Promise<void> {
  await page.goto("/devices");
  await expect(page.getByText("Your copy is up to date.")).toBeVisible();
}

async function playYahtzee(page: Page, turns: number): Promise<void> {
  await openPage(page, "/yahtzee");
  await playTurns(page, turns);
  await expect(page.getByText(`Round ${turns + 1} of 13`)).toBeVisible();
}

test("games and a group come back by themselves after an erasure", async ({ page }) => {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill(GROUP.join("\n"));
  await expectUpToDate(page);
  await playYahtzee(page, 12);
  await expect(news(page)).toHaveCount(0);
  await playTurns(page, 1);
  await expect(gameOver(page)).toBeVisible();
  await expect(news(page)).toBeInViewport();
  await button(page, "Play again").click();
  await playTurns(page, 2);
  await expect(page.getByText("Round 3 of 13")).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("link", { name: /^Continue/ })).toBeVisible();
  await expect(news(page)).toHaveCount(0);
  await expectUpToDate(page);

  await eraseStorage(page);
  await page.goto("/night");
  await expect(banner(page)).toHaveText(/^Brought back 2 games.* the Bunco group/);
  expect(await ticked(page)).toEqual(GROUP);
  await eraseStorage(page);
  await page.goto("/yahtzee");
  await expect(page.getByText("Round 3 of 13")).toBeVisible();

  await test.step("a name typed before the group has arrived is added to it", async () => {
    await eraseStorage(page);
    const { promise: held, resolve: answer } = deferred();
    await page.route("/api/copy/key", (route) => held.then(() => route.continue()));
    await page.goto("/night");
    await page.getByLabel("Who is coming?").fill("Eve");
    answer();
    await expect(banner(page)).toBeVisible();
    await page.getByLabel("Who is coming?").fill("Eve\nFlo");
    await page.reload();
    await expect.poll(async () => (await ticked(page)).sort()).toEqual([...GROUP, "Eve", "Flo"]);
  });
});

test("a copy that is turned off is deleted, and stays off after an erasure", async ({ page }) => {
  await playYahtzee(page, 1);
  await expectUpToDate(page);
  await toggle(page).click();
  const closing = page.waitForResponse("/api/copy/close");
  await confirm(page, "Delete the copy");
  expect((await closing).ok()).toBe(true);
  await eraseStorage(page);
  await playYahtzee(page, 2);
  await page.goto("/devices");
  await expect(page.getByText("No copy is kept.")).toBeVisible();
  expect(await cookieOf(page)).toBe("off");
  await toggle(page).click();
  await expect(page.getByText("Your copy is up to date.")).toBeVisible();
});

test.describe("with answers that refuse", () => {
  test.use({ allowedErrors: /status of (410|429)/ });

  test("two devices share games and deletions, until one is cut off", async ({
    page,
    newDevice,
  }) => {
    await playYahtzee(page, 1);
    await expectUpToDate(page);
    await button(page, "Add a device").click();
    const link = await page.getByLabel("Link that adds a device").inputValue();
    await expect(page.getByText(`rattlecup sync ${link}`)).toBeVisible();
    await expectAccessible(page);

    const other = await newDevice();
    const routes: string[] = [];
    other.on("request", (request) => routes.push(...(request.url().match(/copy\/\w+$/) ?? [])));
    await other.goto("/devices");
    await other.getByLabel("Paste it here").fill(link.replace("localhost", "dice.example"));
    await button(other, "Use the link").click();
    await expect(other.getByText("This link is for http://dice.example")).toBeVisible();
    await other.goto("/api/health");
    await other.goto(link);
    await expect(other.getByText("Join only if you made this link")).toBeVisible();
    await expect(other).toHaveURL("/devices");
    await expectAccessible(other);
    expect(new Set(routes)).toEqual(new Set(["copy/key"]));
    await confirm(other, "Join");
    await expect(other.getByText("Your copy is up to date.")).toBeVisible();
    await expect(page.getByText("A device has joined.")).toBeVisible();

    await openPage(page, "/yahtzee");
    await openPage(other, "/yahtzee");
    await playTurns(other, 1);
    await expect(other.getByText("Round 3 of 13")).toBeVisible();
    await expectUpToDate(other);
    await comeIntoView(page);
    await expect(page.getByText("Round 3 of 13")).toBeVisible();

    for (const device of [page, other]) await openHistory(device);
    await button(other, /^Delete/).click();
    await expect(button(other, "Undo")).toBeVisible();
    await untilCopied(other);
    await comeIntoView(page);
    await expect(button(page, /^Delete/)).toHaveCount(0);

    const oldKey = await cookieOf(other);
    await expectUpToDate(page);
    await test.step("a failure is told after its question has been closed", async () => {
      const { promise: closed, resolve } = deferred();
      const error = { code: "no-space", message: "Not now." };
      await page.route("/api/copy/news", (route) =>
        closed.then(() => route.fulfill({ status: 429, json: { error } })),
      );
      await button(page, "Cut off the other devices").click();
      await confirm(page, "Cut them off");
      await confirm(page, "Close");
      resolve();
      await expect(banner(page)).toHaveText("No device was cut off. Not now.");
      await page.unrouteAll({ behavior: "ignoreErrors" });
    });
    await button(page, "Cut off the other devices").click();
    const closing = page.waitForResponse("/api/copy/close");
    await confirm(page, "Cut them off");
    await closing;
    await comeIntoView(other);
    await expect(banner(other)).toContainText("cut this one off");
    for (const device of [page, other]) await expect.poll(() => cookieOf(device)).not.toBe(oldKey);
  });

  test("play doesn't wait for a stalled copy, and a limit is told until it passes", async ({
    page,
  }) => {
    await page.route("/api/copy/*", () => {});
    await playYahtzee(page, 12);
    await playTurns(page, 1);
    await expect(gameOver(page)).toBeVisible();
    await expect(banner(page)).toHaveCount(0);

    const error = { code: "no-space", message: "This address has stored too much today." };
    await page.goto("/api/health");
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.route("/api/copy/news", (route) => route.fulfill({ status: 429, json: { error } }));
    await page.goto("/");
    await expect(banner(page)).toContainText(error.message);
    const problem = page.getByRole("alert").filter({ hasText: error.message });
    await expect(problem).toBeVisible();
    await page.unrouteAll();
    await expect(problem).toHaveCount(0);
    await expect(news(page)).toBeVisible();
  });
});
