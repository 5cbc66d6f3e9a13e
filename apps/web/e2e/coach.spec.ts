import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { loadGame } from "@rattlecup/engine";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import {
  addPlayers,
  box,
  gameOver,
  openGame,
  openHistory,
  openPage,
  playTurns,
  readDice,
  rollButton,
  yahtzeeAfter,
} from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const sample = (name: string) =>
  loadGame(readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8"));

test("Space or a second h takes the hint's best move, and rolls nothing @desktop", async ({
  page,
}) => {
  await openGame(page, yahtzeeAfter(["11666"]));
  for (const key of ["Space", "h"]) {
    await page.keyboard.press("h");
    await expect(page.getByRole("button", { name: /^Keep 6 6 6 best/ })).toBeFocused();
    await page.keyboard.press(key);
    await expect(page.getByRole("region", { name: "Hint" })).toHaveCount(0);
    await expect(page.getByRole("button", { name: /^Die \d: 6/, pressed: true })).toHaveCount(3);
    await expect(rollButton(page, 2)).toBeVisible();
    await page.keyboard.press("5");
  }
});

test("a hint loads the coach, sets up the best move and marks the game", async ({ page }) => {
  await openGame(page, yahtzeeAfter(["61616"]));
  expect(page.workers()).toHaveLength(0);
  await page.getByRole("button", { name: "Hint" }).tap();
  const best = page.getByRole("button", { name: "Keep 6 6 6 best" });
  await expect(best).toBeFocused();
  await expect(best).toContainText("Plays for Sixes");
  await expect(page.getByRole("button", { name: /^Score 25 in Full House costs/ })).toBeInViewport({
    ratio: 1,
  });
  for (const name of ["Ones", "Yahtzee"]) await box(page, name).tap({ trial: true });
  await expect(page.getByRole("table")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  // The policy must let the worker compile WebAssembly, or the solver would quietly be slow.
  const emptyModule = [0, 97, 115, 109, 1, 0, 0, 0];
  const compiles = page
    .workers()[0]
    ?.evaluate((bytes) => WebAssembly.compile(new Uint8Array(bytes)).then(() => true), emptyModule);
  expect(await compiles).toBe(true);

  await best.tap();
  await expect(page.getByText("Now roll the other two dice.")).toBeVisible();
  expect((await readDice(page)).map((die) => die.endsWith("held"))).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  await openHistory(page);
  await expect(page.getByText("Hints")).toBeVisible();
});

test("a hint that plays to win is whole, with its best move marked", async ({ page }) => {
  await openGame(page, sample("extra-yahtzee-wins"));
  await page.getByRole("button", { name: "Hint" }).tap();
  const hint = page.getByRole("region", { name: "Hint" });
  await expect(hint.getByRole("button", { name: /best: wins .*extra Yahtzee/ })).toBeFocused();
  await expect(hint).toBeInViewport({ ratio: 1 });
});

test("a late move is graded by the chance of winning, and can be played on from", async ({
  page,
}) => {
  await openGame(page, sample("champion-graded"));
  await page.getByRole("link", { name: "Review" }).tap();
  await page.getByRole("radio", { name: "Pip (champion)" }).check();
  const decisions = page.getByRole("region", { name: "Decisions" });
  await expect(decisions).toContainText(/0 Slip0 Mistake0 Blunder/);
  await page.getByRole("radio", { name: "Ann", exact: true }).check();
  await page.getByRole("radio", { name: "As played" }).check();
  await page.getByRole("button", { name: "Previous decision" }).tap();
  await page.getByRole("button", { name: "Play on from here" }).tap();
  await expect(page.getByRole("heading", { name: "Played on" })).toBeVisible();
  await expect(page.getByText("Round 13 of 13")).toBeVisible();
  await expect(page.getByRole("button", { name: "Hint" })).toBeEnabled();
});

test("a computer plays at its own pace, or at once when skipped", async ({ page }) => {
  await openPage(page, "/yahtzee");
  await addPlayers(page);
  await page.getByRole("button", { name: "Add a computer" }).tap();
  await page.getByLabel("Level of player 2").selectOption("expert");
  await expect(page.getByText("Plays for the highest average")).toBeVisible();
  await page.getByRole("button", { name: "Start game" }).tap();

  await expect(page.getByText("Chance of winning")).toHaveCount(0);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("checkbox", { name: "Show the chances of winning" }).check();
  await page.getByRole("button", { name: "Close" }).tap();
  await expect(page.getByText("Chance of winning")).toHaveText(/You 50% Pip \(expert\) 50%/);

  await playTurns(page, 1);
  await expect(page.locator("#announcer")).toContainText("Pip rolled");
  for (let round = 1; round < 13; round++) {
    await expect(page.getByText(`Round ${round + 1} of 13`)).toBeVisible();
    await playTurns(page, 1);
    await page.keyboard.press("Space");
  }
  await expect(gameOver(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).tap();
  await page.getByRole("radio", { name: "Pip" }).check();
  await expect(page.getByText("the play was perfect")).toBeVisible();
  await expect(page.getByText(/^The turning point was/)).toBeVisible();
  await expect(
    page.getByRole("img", { name: /^Pip \(expert\), in %: 50, .*, 100$/ }),
  ).toBeVisible();
});

test("the review adds up, and puts the costliest decision first @both", async ({ page }) => {
  const turns = CATEGORIES.map(
    (category) => [category === "ones" ? "66666" : "12246", category] as const,
  );
  await openGame(page, yahtzeeAfter(...turns));
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: "You scored 29" })).toBeVisible();
  const figures = await page.getByRole("definition").filter({ hasText: /\d/ }).allInnerTexts();
  const [par = 0, luck = 0, lost = 0] = figures.map((text) => Number(text.replace("−", "-")));
  expect(par).toBe(254.6);
  expect(par + luck - lost).toBeCloseTo(29, 6);
  const decisions = page.getByRole("region", { name: "Decisions" });
  await expect(decisions).toContainText(
    /Round 1, roll 1.*Blunder.*Score 50 in Yahtzee better A sure 50.*with 0 in all/,
  );
  await page.getByRole("radio", { name: "As played" }).check();
  await page.getByRole("button", { name: "Previous decision" }).click();
  await expect(decisions.getByRole("heading", { level: 3 })).toHaveText(
    "Round 13, roll 1 13 of 13",
  );
  await expect(decisions.getByRole("figure")).toContainText(/with 29 in all.*Yahtzeeopen/);
  await page.getByText("All 13 decisions").click();
  const costs = await decisions.locator("ol b").allInnerTexts();
  expect(costs.reduce((sum, text) => sum + Number(text.split("−")[1] ?? 0), 0)).toBeCloseTo(
    lost,
    6,
  );
  await expect(
    page.getByRole("img", { name: /^Expected final score: 255, .*, 29$/ }),
  ).toBeVisible();
  await expectAccessible(page);
});

test.describe("the daily game in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  async function openDailyAt(page: Page, time: string) {
    await page.clock.setFixedTime(time);
    await openPage(page, "/daily");
  }

  test("has its date's dice everywhere, no hints, a streak and a line to share", async ({
    page,
    browser,
    baseURL,
  }) => {
    const elsewhere = await browser.newPage({ baseURL, timezoneId: "Pacific/Auckland" });
    await openDailyAt(page, "2026-03-16T09:00-07:00");
    await openDailyAt(elsewhere, "2026-03-16T09:00+13:00");
    for (const tab of [page, elsewhere]) {
      await rollButton(tab, 3).click();
      await expect(rollButton(tab, 2)).toBeVisible();
    }
    expect(await readDice(elsewhere)).toEqual(await readDice(page));
    await elsewhere.close();
    await page.keyboard.press("h");
    await expect(page.getByRole("main").getByText("The daily game has no hints.")).toBeVisible();

    await playTurns(page, 13);
    await expect(
      page.getByText(/The expert scored \d+ on the same dice.*1-day streak.*midnight\.$/),
    ).toBeVisible();
    await openDailyAt(page, "2026-03-16T23:59-07:00");
    await expect(gameOver(page)).toBeVisible();

    await openDailyAt(page, "2026-03-17T20:00-07:00");
    await playTurns(page, 13);
    await page.getByRole("button", { name: "Share" }).tap();
    await expect(page.getByLabel("Your result", { exact: true })).toHaveValue(
      /daily 2026-03-17: \d+ points, .* 2-day streak http.*\/daily$/,
    );
    await expectAccessible(page);

    await openDailyAt(page, "2026-03-18T09:00-07:00");
    await expect(page.getByText("2-day streak. Same dice")).toBeVisible();
    await expect(rollButton(page, 3)).toBeVisible();
    await openHistory(page);
    await expect(page.getByRole("main").getByRole("listitem")).toContainText([
      /Daily game · Mar\s17,\s8:00\sPM/,
      /Daily game · Mar\s16,\s9:00\sAM/,
    ]);
  });

  test("offers yesterday's game in place, and has no result once given up", async ({ page }) => {
    await openDailyAt(page, "2026-03-16T23:50-07:00");
    await playTurns(page, 1);
    const card = await page.getByRole("table").first().boundingBox();
    await openDailyAt(page, "2026-03-17T00:10-07:00");
    const offer = page.getByRole("link", { name: "Finish yesterday's game" });
    await expect(offer).toHaveAttribute("href", "/daily?game=daily-2026-03-16");
    expect(await page.getByRole("table").first().boundingBox()).toEqual(card);

    await playTurns(page, 2);
    await openHistory(page);
    await page.getByRole("button", { name: "Give up" }).first().tap();
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    await openPage(page, "/daily");
    await expect(page.getByText("It has no result")).toBeVisible();
    await expect(page.getByText(/Review|Share|expert scored/)).toHaveCount(0);
    await page.getByRole("button", { name: "Carry on" }).tap();
    await expect(rollButton(page, 3)).toBeVisible();
    await expect(page.getByText("Round 3 of 13")).toBeVisible();
  });
});

test("a game and its hints work over plain HTTP, as on a home network", async ({
  page,
  context,
  baseURL,
}) => {
  const laptop = "http://laptop.test";
  await context.route(`${laptop}/**`, async (route) => {
    const response = await route.fetch({
      url: route
        .request()
        .url()
        .replace(laptop, baseURL ?? ""),
    });
    await route.fulfill({ response });
  });
  await openPage(page, `${laptop}/yahtzee`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  for (const key of ["Space", "h"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: / best / })).toBeVisible();
});

test.describe("with the connection lost", () => {
  test.use({ allowedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test("a hint that can't load says so, and the menu and the game go on", async ({ page }) => {
    await openPage(page, "/yahtzee");
    await page.context().setOffline(true);
    await page.keyboard.press("Space");
    await page.keyboard.press("h");
    await expect(page.getByText("That didn't load")).toBeInViewport();
    await page.getByRole("button", { name: "Close" }).tap();
    await expect(page.getByText("That didn't load")).toHaveCount(0);
    await page.getByRole("button", { name: "Menu" }).tap();
    await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
    await page.context().setOffline(false);
    await openHistory(page);
    await expect(page.getByRole("main").getByRole("listitem")).not.toContainText("Hints");
  });
});
