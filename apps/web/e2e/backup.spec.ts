import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { ticked } from "./support/nights.ts";
import { chooseFile, gameOver, openHistory, openPage, playTurns } from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { withoutDatabase } from "./support/storage.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const COMMAND = fileURLToPath(new URL("../../tui/dist/rattlecup.js", import.meta.url));
const SAMPLE = readFileSync(
  new URL("../../../packages/client/test/samples/backup-v1.jsonl", import.meta.url),
);

const notice = (page: Page) => page.getByRole("main").getByRole("alert");
const advice = (page: Page) => page.getByText("may erase them after a week");

function rattlecup(...args: string[]): string {
  const env = { ...process.env, RATTLECUP_HOME: test.info().outputPath("home") };
  return execFileSync(process.execPath, [COMMAND, ...args], { env, encoding: "utf8" });
}

/** Passes for another browser, which answers so when asked to persist. The tab counts the asking. */
async function poseAs(page: Page, navigatorFields: object, isGranted = false) {
  await page.addInitScript(
    ([fields, isGranted]) => {
      for (const [name, value] of Object.entries(fields)) {
        Object.defineProperty(navigator, name, { value });
      }
      navigator.storage.persist = async () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return isGranted;
      };
    },
    [navigatorFields, isGranted] as const,
  );
}

async function playToTheEnd(page: Page) {
  await playTurns(page, CATEGORIES.length);
  await expect(gameOver(page)).toBeVisible();
}

test("everything goes to the terminal and back, without a seat's token", async ({ page }) => {
  await openHistory(page);
  await chooseFile(page, SAMPLE);
  await expect(notice(page)).toContainText("Added 5 games. Took the Bunco group");
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(3);
  await page.evaluate(() => localStorage.setItem("rattlecup:1:seat:ABCDEF", '{"token":"hush"}'));
  const downloading = page.waitForEvent("download");
  await button(page, "Download everything").tap();
  const path = await (await downloading).path();
  await expect(notice(page)).toContainText("holds 5 games and your settings");
  expect(readFileSync(path, "utf8")).toMatch(/"sound":true,"keys":false/);
  expect(readFileSync(path, "utf8")).not.toContain("hush");

  expect(rattlecup("import", path)).toContain("Added 5 games.");
  await page.evaluate(() => localStorage.clear());
  await chooseFile(page, rattlecup("export", "--all", "-o", "-"));
  await expect(notice(page)).toContainText("5 games were here already. Took the Bunco group");
  await page.goto("/night");
  await button(page, "New night").click();
  await expect(page.getByLabel("Play on this screen")).toBeChecked();
  await page.getByLabel("Host with real dice").check();
  await expect.poll(() => ticked(page)).toEqual(["Ann", "Bo", "Cy", "Zoë"]);
  await openPage(page, "/yahtzee?game=sample-yahtzee");
  await expect(page.getByRole("button", { name: /^Die \d/, pressed: true })).toHaveCount(2);
});

test("a different group is replaced only by choice", async ({ page }) => {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill("Eve\nFlo");
  await openHistory(page);
  await chooseFile(page, SAMPLE);
  const group = () => page.evaluate(() => localStorage.getItem("rattlecup:1:night-group"));
  await expect(page.getByRole("group", { name: /^The / })).toHaveText([/^The Bunco group/]);
  expect(await group()).toContain("Eve");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Use the file's" }).check();
  expect(await group()).toContain("Zoë");
  await page.getByRole("radio", { name: "Keep mine" }).check();
  expect(await group()).toContain("Eve");
});

test.describe("on a site with no database", () => {
  test.use({ allowedErrors: /501/ });
  test.beforeEach(({ page }) => withoutDatabase(page));

  test("Safari's erasing is told of once, after a game", async ({ page }) => {
    await poseAs(page, { vendor: "Apple Computer, Inc." });
    await openPage(page, "/yahtzee");
    await playTurns(page, 1);
    await expect(page.getByText("Round 2 of 13")).toBeVisible();
    await expect(advice(page)).toHaveCount(0);
    await playTurns(page, CATEGORIES.length - 1);
    await expect(advice(page)).toBeVisible();
    await page.getByRole("link", { name: "Download your games" }).tap();
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    await page.getByRole("link", { name: "See your copy and devices" }).tap();
    await expect(page.getByRole("heading", { name: "This site keeps no copy" })).toBeVisible();
    await openPage(page, "/yahtzee");
    await playToTheEnd(page);
    await expect(advice(page)).toHaveCount(0);
  });

  test("nothing is said when Safari agrees to keep the games", async ({ page }) => {
    await poseAs(page, { vendor: "Apple Computer, Inc." }, true);
    await openPage(page, "/yahtzee");
    await playToTheEnd(page);
    await expect(advice(page)).toHaveCount(0);
  });
});

test("Firefox, which prompts, is asked once and only when a game has ended", async ({ page }) => {
  await poseAs(page, { userAgent: "Gecko/20100101 Firefox/157.0" });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  await openPage(page, "/yahtzee");
  await playTurns(page, CATEGORIES.length - 1);
  expect(await asked()).toBeUndefined();
  await playTurns(page, 1);
  await expect.poll(asked).toBe("1");
  await openPage(page, "/yahtzee");
  await playToTheEnd(page);
  await openHistory(page);
  expect(await asked()).toBe("1");
});
