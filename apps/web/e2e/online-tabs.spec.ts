import { button, makeRoom } from "./support/rooms.ts";
import { expect, test } from "./support/test.ts";

/** Playwright keeps every tab visible, so the page is told what a browser would tell it. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("hidden tabs let go of their connections, and still learn of their turn", async ({
  context,
  page,
  request,
}) => {
  await context.clock.install();
  const link = await makeRoom(page, "Ann", "Yahtzee");
  // Over HTTP/1.1, a browser has six connections for all of a site's tabs.
  let latest = page;
  for (let tabs = 1; tabs < 7; tabs++) {
    await setHidden(latest, true);
    await context.clock.fastForward(5000);
    latest = await context.newPage();
    await latest.goto(link);
    await expect(button(latest, "Start alone")).toBeVisible();
  }
  await request.post(`/api/rooms/${link.slice(-6)}/join`, { data: { name: "Bo" } });
  await expect(latest.getByText("Bo", { exact: true })).toBeVisible();
  await button(latest, "Start the game").tap();
  await expect(latest).toHaveTitle(/^Your turn/);
  await context.clock.fastForward(15_000);
  await expect(page).toHaveTitle(/^Your turn/);

  await setHidden(page, false);
  await button(page, /^Roll/).tap();
  await expect(page.locator("button[id^=box-]").first()).toBeVisible();
});

test.describe("on a site without rooms", () => {
  test.use({ allowedErrors: /501/ });

  test("the page says so, and offers games on one device", async ({ page }) => {
    const error = { code: "not-set-up", message: "Playing by link isn't set up on this site." };
    await page.route("**/api/health", (route) => route.fulfill({ status: 501, json: { error } }));
    await page.goto("/online");
    await expect(page.getByText(error.message)).toBeVisible();
    await expect(button(page, "Make a room")).toBeHidden();
    await page.getByRole("main").getByRole("link", { name: "Yahtzee" }).tap();
    await expect(page).toHaveURL("/yahtzee");
  });
});
