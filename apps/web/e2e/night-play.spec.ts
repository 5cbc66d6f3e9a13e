import { areaOf, expectNoControlIn } from "./support/layout.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

async function play(page, names) {
  await page.goto("/night");
  await page.getByLabel("Play on this screen").check();
  if (names) await page.getByLabel("Who is playing at this screen?").fill(names);
  await page.getByRole("button", { name: "Draw the seats" }).click();
  await expect(page).toHaveURL(/\?game=/);
}

/** Presses Space, which rolls or skips, until the main button offers something else. */
async function finishRound(page) {
  const main = page.locator("[data-main]");
  while (/^(Roll|Skip)/.test(await main.textContent())) await page.keyboard.press("Space");
}

test("a whole set with computer players, by keyboard alone", async ({ page }) => {
  await play(page);
  await expect(
    page.getByRole("list", { name: "The other tables" }).getByRole("listitem"),
  ).toHaveCount(2);
  await expectAccessible(page);
  const last = await areaOf(page.locator("[data-main]"));
  for (let round = 1; round <= 6; round++) {
    await expect(page.getByText(`Roll for ${round}s`)).toBeVisible();
    await finishRound(page);
    await expect(page.getByText("Ding ding!")).toBeVisible();
    const next = round < 6 ? /Next round: You sit at .*, with / : "That was the last round.";
    await expect(page.getByRole("main")).toContainText(next);
    if (round === 2) {
      const before = await page.getByRole("region").textContent();
      await page.reload();
      await expect(page.getByRole("region")).toHaveText(before);
      for (const part of [page.locator("[data-main]"), page.getByRole("region")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
    await page.keyboard.press("Space");
  }
  await expect(page.getByText("Game over")).toBeVisible();
  await expectNoControlIn(page, last);
  await expect(page.locator("dt")).toHaveCount(6);
  const [wins, losses] = await page
    .getByRole("row", { name: /You/ })
    .getByRole("cell")
    .allTextContents();
  expect(Number(wins) + Number(losses)).toBe(6);
  await page.getByRole("button", { name: "New night" }).click();
  await expect(page.getByLabel("Play on this screen")).toBeChecked();
});

test("five people share a screen, and auto-roll plays for them @desktop", async ({ page }) => {
  await page.clock.install();
  await play(page, "Ann, Bo, Cy, Di, Ed");
  await page.getByRole("button", { name: "Auto-roll" }).click();
  await expect(async () => {
    await page.clock.runFor(10_000);
    expect(await page.getByText(/Roll for [2-6]s/).isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
  await page.getByRole("button", { name: "Standings" }).click();
  await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(1 + 12);
  await expectAccessible(page);
});
