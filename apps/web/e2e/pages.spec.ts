import { PAGES } from "../src/ui/routes.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const PATHS = ["/", ...PAGES.map(({ href }) => href), "/review", "/player", "/offline"];

for (const look of ["light", "dark @desktop"]) {
  test(`every page has its own title, passes axe and asks no other host: ${look}`, async ({
    page,
    baseURL,
    isMobile,
  }) => {
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.emulateMedia({ colorScheme: isMobile ? "light" : "dark" });
    const titles = new Set<string>();
    for (const path of PATHS) {
      await test.step(path, async () => {
        await page.goto(path);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        titles.add(await page.title());
        await expectAccessible(page);
      });
    }
    expect(titles.size).toBe(PATHS.length);
    expect([...origins]).toEqual([baseURL]);
  });
}

test("no page scrolls sideways when zoomed to a width of 320 pixels @desktop", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  for (const path of PATHS) {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
});

test("the rules picture examples with their scores", async ({ page }) => {
  await page.goto("/rules");
  const example = (title: string) => page.getByRole("listitem").filter({ hasText: title }).first();
  await expect(example("Small Straight").getByRole("img")).toHaveAccessibleName("1, 3, 4, 5, 6");
  await expect(example("Small Straight")).toContainText("30 points");
  await expect(example("A joker")).toContainText("140 points");
  await expect(example("Mini Bunco")).toContainText("5 points");
});

test("pages carry security headers, a link preview and what installing needs", async ({
  page,
  request,
}) => {
  const headers = (await page.goto("/yahtzee"))?.headers();
  expect(headers?.["content-security-policy"]).toMatch(
    /default-src 'self'.*frame-ancestors 'none'/,
  );
  expect(headers?.["x-content-type-options"]).toBe("nosniff");

  const preview = (name: string) =>
    page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await preview("title")).toBe("Yahtzee · Rattlecup");
  const manifest = await (
    await request.get((await page.locator("link[rel=manifest]").getAttribute("href")) ?? "")
  ).json();
  expect(manifest.display).toBe("standalone");
  const pictures = [
    new URL((await preview("image")) ?? "").pathname,
    "/favicon.ico",
    ...manifest.icons.map(({ src }: { src: string }) => src),
  ];
  for (const picture of pictures) {
    expect((await request.get(picture)).headers()["content-type"], picture).toBe("image/png");
  }
});

test.describe("an unknown address", () => {
  test.use({ allowedErrors: /404.*nowhere/ });

  test("gets a 404 with a way on", async ({ page }) => {
    expect((await page.goto("/nowhere"))?.status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe("a page that fails", () => {
  test.use({ allowedErrors: /out of order/ });

  test("says so, and a reload brings it back", async ({ page }) => {
    await page.goto("/bunco");
    await expect(page).toHaveURL(/game=/);
    await page.evaluate(() => {
      HTMLDialogElement.prototype.showModal = () => {
        throw new Error("out of order");
      };
    });
    await page.getByRole("button", { name: "Menu" }).tap();
    await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Reload" }).tap();
    await expect(page.getByText("Round 1 of 6")).toBeVisible();
  });
});
