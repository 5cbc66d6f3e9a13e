import { expect, type Locator, type Page } from "@playwright/test";

/** A button by its name. */
export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

/** The line above a game that says how its room stands. */
export function strip(page: Page): Locator {
  return page.getByRole("region", { name: "Room" });
}

/** Makes a room on a site, and returns its address. */
export async function makeRoom(page: Page, name: string, game: string, site = ""): Promise<string> {
  await page.goto(`${site}/online`, { waitUntil: "load" });
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: game }).check();
  await button(page, "Make a room").click();
  await expect(page.getByLabel("Link to this room")).toBeVisible({ timeout: 30_000 });
  return page.url();
}

/** Follows a link and takes a seat. */
export async function joinAs(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
  await button(page, "Leave").waitFor();
}

/** Waits for a turn at Yahtzee, rolls once and fills the first box on offer. */
export async function playTurn(page: Page): Promise<void> {
  const wait = { polling: 10 };
  await page.waitForFunction(
    () => document.title.startsWith("Your turn") && document.querySelector("[data-main]"),
    null,
    wait,
  );
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("button[id^=box-]"), null, wait);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => !document.querySelector("button[id^=box-]"), null, wait);
}
